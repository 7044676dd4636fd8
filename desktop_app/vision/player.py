"""Plays an image run for the window. torch is imported only once there are images to train on."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from desktop_app.data.arrays import Ints
from desktop_app.models.network import Network
from desktop_app.models.protocol import Status
from desktop_app.vision.record import MAX_PINS, Epoch, ImageState, Record
from desktop_app.vision.settings import ImageSettings

if TYPE_CHECKING:
    from desktop_app.vision import network as torch_network
    from desktop_app.vision.devices import Hardware
    from desktop_app.vision.images import ImageSet
    from desktop_app.vision.run import ImageRun

_SAMPLES_PER_EPOCH = 20


@dataclass(frozen=True, eq=False)
class Tested:
    """The weights as of the last whole epoch, and their answers on the test images."""

    weights: "torch_network.Network"
    network: Network
    predictions: Ints
    accuracy: float


@dataclass(frozen=True, eq=False)
class ImageSnapshot:
    run_id: int
    settings: ImageSettings
    hardware: "Hardware"
    status: Status
    playing: bool
    updates: int
    images_done: int  # in the epoch in progress
    record: Record
    pins: tuple[Record, ...]
    runs_to_come: int | None  # None outside a comparison
    network: Network  # as it is now
    tested: Tested | None
    rested_after: int  # the last ticket after which the player had nothing left to do


class ImagePlayer:
    def __init__(self) -> None:
        self.changed = False
        self._run_id = self._ticket = self._rested_after = 0
        self._run: ImageRun | None = None
        self._loaded = False  # the run began from a file's weights
        self._playing = False
        self._goal: tuple[float, float] | None = None  # updates and epochs: either ends a step
        self._queue: list[ImageSettings] = []  # the rest of a comparison
        self._pins_when_done = False
        self._pins: list[Record] = []
        self._live: list[tuple[float, float, float]] = []
        self._counted = (0, 0.0, 0)  # the tally when the last live row was made
        self._tested: Tested | None = None

    def open(
        self,
        run_id: int,
        data: "ImageSet",
        settings: ImageSettings,
        start: "torch_network.Network | None",
    ) -> None:
        """Start again. Weights to `start` from are tested at once."""
        if self._run and data is not self._run.data:
            self._pins = []
        self._run_id, self._queue, self._pins_when_done = run_id, [], False
        self._begin(data, settings, start)
        self.pause()

    def resume(
        self,
        run_id: int,
        data: "ImageSet",
        start: "torch_network.Network | None",
        state: ImageState,
    ) -> None:
        """Go on from the last whole epoch of a saved run."""
        record = state.record or Record(state.settings)
        self._run_id, self._queue, self._pins_when_done = run_id, [], False
        self._begin(data, state.settings, start, record.epochs)
        self._pins, self._loaded = list(state.pins), record.loaded
        self._live = [(x, y, z) for x, y, z in record.live.tolist() if x <= len(record.epochs)]
        self.pause()

    def compare(self, run_id: int, entries: Sequence[ImageSettings]) -> None:
        """Train each in turn, and pin it."""
        if self._run:
            self._run_id, self._queue = run_id, list(entries[1:])
            self._begin(self._run.data, entries[0], None)
            self._pins_when_done = True
            self.play()

    def play(self, stop_at_epoch: int | None = None) -> None:
        self._playing, self._goal, self.changed = True, None, True
        if stop_at_epoch is not None and self._run:
            self._playing = stop_at_epoch > len(self._run.history)
            self._goal = (np.inf, stop_at_epoch) if self._playing else None

    def hurry(self, ticket: int) -> None:
        """Pause, unless it is bound for a stop. Then snapshots show the ticket."""
        if self._goal is None:
            self.pause()
        self._ticket, self.changed = ticket, True

    def pause(self) -> None:
        self._playing, self._goal, self.changed = False, None, True

    def step(self, whole_epoch: bool) -> None:
        if run := self._run:
            self.pause()
            self._goal = (
                (np.inf, len(run.history) + 1) if whole_epoch else (run.updates + 1, np.inf)
            )

    def pin(self) -> None:
        if self._run and self._live:
            new = self._record(self._run)
            others = [pin for pin in self._pins if not np.array_equal(pin.live, new.live)]
            self._pins, self.changed = [*others, new][-MAX_PINS:], True

    def unpin_all(self) -> None:
        self._pins, self.changed = [], True

    def touch(self) -> None:
        self.changed = True

    def work(self, now: float) -> float | None:
        """One batch. Returns 0 if there is more to do, and None if not."""
        run = self._run
        if run is None or not self._is_busy(run):
            return None
        epochs = len(run.history)
        run.advance()
        self.changed = True
        if len(run.history) == epochs:
            self._note_progress(run)
        if self._goal and (run.updates >= self._goal[0] or len(run.history) >= self._goal[1]):
            self.pause()
        if run.status is not Status.TRAINING and self._pins_when_done:
            self.pin()
            if self._queue:
                self._begin(run.data, self._queue.pop(0), None)
        return 0.0 if self._run and self._is_busy(self._run) else None

    def snapshot(self) -> ImageSnapshot | None:
        self.changed, run = False, self._run
        if run is None:
            return None
        if run.predictions is not None and not (
            self._tested and self._tested.weights is run.network
        ):
            answers = run.predictions.numpy()
            self._tested = Tested(
                run.network, run.network.as_arrays(), answers, run.test_accuracy or 0.0
            )
        if not self._is_busy(run):
            self._rested_after = self._ticket
        sound = run.network if run.status is Status.DIVERGED else run.live
        return ImageSnapshot(
            run_id=self._run_id,
            settings=run.settings,
            hardware=run.hardware,
            status=run.status,
            playing=self._playing and run.status is Status.TRAINING,
            updates=run.updates,
            images_done=self._images_done(run),
            record=self._record(run),
            pins=tuple(self._pins),
            runs_to_come=len(self._queue) if self._pins_when_done else None,
            network=sound.as_arrays(),
            tested=self._tested,
            rested_after=self._rested_after,
        )

    def _begin(
        self,
        data: "ImageSet",
        settings: ImageSettings,
        start: "torch_network.Network | None",
        past: Sequence[Epoch] = (),
    ) -> None:
        from desktop_app.vision.devices import choose_hardware, use_threads
        from desktop_app.vision.run import ImageRun

        use_threads((os.cpu_count() or 2) - 1)  # one core is left for drawing
        hardware = choose_hardware(data, settings)
        self._loaded = start is not None
        self._run = ImageRun(data, settings, hardware, start, tests_first=self._loaded, past=past)
        self._live, self._counted, self._tested = [], (0, 0.0, 0), None

    def _is_busy(self, run: "ImageRun") -> bool:
        testing = run.tests_first and run.predictions is None
        return run.status is Status.TRAINING and (
            self._playing or testing or self._goal is not None
        )

    @property
    def _steps_by_batch(self) -> bool:
        return self._goal is not None and self._goal[1] == np.inf

    def _images_done(self, run: "ImageRun") -> int:
        batches = -(-len(run.data.train) // run.settings.batch_size)
        return run.tally.images if run.updates > batches * len(run.history) else 0

    def _note_progress(self, run: "ImageRun") -> None:
        done, count, tally = self._images_done(run), len(run.data.train), run.tally
        position = len(run.history) + done / count
        if not done or (self._live and position <= self._live[-1][0]):
            return
        new_epoch = not self._live or self._live[-1][0] <= len(run.history)
        images, loss, right = (0, 0.0, 0) if new_epoch else self._counted
        # Rows grow rarer in a long run, so that memory and drawing stay bounded.
        gap = count / _SAMPLES_PER_EPOCH * (1 + len(self._live) // 1000)
        if done - images >= gap or done == count or self._steps_by_batch or not self._live:
            met = done - images
            self._live.append(
                (position, (tally.total_loss - loss) / met, (tally.right - right) / met)
            )
            self._counted = done, tally.total_loss, tally.right

    def _record(self, run: "ImageRun") -> Record:
        live = np.array(self._live).reshape(-1, 3)
        return Record(run.settings, live, tuple(run.history), self._loaded)
