"""The state of the Images workspace."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from desktop_app.files.atomic import write_atomically
from desktop_app.models.protocol import Status
from desktop_app.text.image_sentences import ImageSay
from desktop_app.text.messages import InputError, Message
from desktop_app.text.window_sentences import WindowSay
from desktop_app.ui.images.library import Gallery, Library
from desktop_app.ui.jobs import Jobs
from desktop_app.ui.worker import Worker
from desktop_app.vision.player import ImagePlayer, ImageSnapshot, Tested
from desktop_app.vision.presets import PRESETS
from desktop_app.vision.record import MAX_PINS, ImageState, Record
from desktop_app.vision.settings import ImageSettings

if TYPE_CHECKING:
    from desktop_app.vision.network import Network


_MOST_NAMED = 4
_BLANK = ImageState()


def _some(names: tuple[str, ...]) -> list[str]:
    return [*names[:_MOST_NAMED], *["…"] * (len(names) > _MOST_NAMED)]


class ImageSession(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self.library = Library(jobs, self)
        self.library.loaded.connect(self._take_images)
        self.library.changed.connect(self.changed)
        self.settings = PRESETS["textbook"]
        self.snapshot: ImageSnapshot | None = None
        self.notice: Message | None = None
        self.selected = 0  # a test image
        self.steps_by_epoch = True
        self.panel = ""
        self.options: dict[str, int] = {}
        self._in_sight = False
        self._unseen: ImageState | None = _BLANK  # opened, and not yet taken up by the worker
        self._is_stranded = False  # its weights are for pictures that are not at hand
        self._ticket, self._has_ticket = 0, False
        self._start: Network | None = None  # loaded weights
        self._run_id = 0
        self._worker = Worker(ImagePlayer())
        queued = Qt.ConnectionType.QueuedConnection
        self._worker.published.connect(self._receive, queued)
        self._worker.refused.connect(self.say, queued)

    def close(self) -> None:
        self.library.cancel()
        self._worker.stop()

    @property
    def gallery(self) -> Gallery | None:
        return self.library.gallery

    @property
    def playing(self) -> bool:
        return bool(self.snapshot and self.snapshot.playing)

    @property
    def has_loaded_weights(self) -> bool:
        return self._start is not None

    @property
    def epochs_done(self) -> int:
        return len(self.snapshot.record.epochs) if self.snapshot else 0

    @property
    def at_rest(self) -> bool:
        """Whether every command has had its whole effect. Only `hurry` finds that out."""
        if self.snapshot is None:
            return self.gallery is None and not self.library.busy
        return self._has_ticket and self.snapshot.rested_after == self._ticket

    def attend(self, *, in_sight: bool) -> None:
        """Nothing is loaded, torch included, until the workspace is first seen."""
        was_in_sight, self._in_sight = self._in_sight, in_sight
        if in_sight and not was_in_sight:
            self._worker.start()
            if self._unseen and not self._is_stranded:
                self.library.bring(self._unseen.source)
        elif not in_sight and self.playing:
            self.toggle_training()

    def state(self) -> ImageState | None:
        if self._unseen is _BLANK:
            return None
        if self._unseen:
            return replace(self._unseen, panel=self.panel, options=self.options)
        source, snapshot = self.gallery.source if self.gallery else None, self.snapshot
        state = ImageState(self.settings, source, self.panel, self.options)
        if snapshot and snapshot.tested:
            weights, record = _file_of(snapshot.tested), snapshot.record
            state = replace(state, settings=record.settings, weights=weights, record=record)
        return replace(state, pins=snapshot.pins) if snapshot else state

    def show(self, state: ImageState | None) -> None:
        self._unseen = state = state or _BLANK
        self.settings, self.panel, self.options = state.settings, state.panel, state.options
        self._run_id, self.snapshot, self._start = self._run_id + 1, None, None
        self._is_stranded = False
        self._worker.send(ImagePlayer.pause)
        if self._in_sight:
            self.library.bring(state.source)
        self.say(None)

    def pins_with_run(self) -> tuple[Record, ...]:
        snapshot = self.snapshot
        if snapshot is None:
            return ()
        return (*snapshot.pins, *[snapshot.record] * bool(snapshot.record.epochs))[-MAX_PINS:]

    def open_panel(self, panel: str) -> None:
        self.panel = panel
        self.changed.emit()

    def set_options(self, **chosen: int) -> None:
        self.options = {**self.options, **chosen}
        self.changed.emit()

    def say(self, notice: Message | None) -> None:
        self.notice = notice
        self.changed.emit()

    def select(self, image: int) -> None:
        self.selected = image
        self.changed.emit()

    def use(self, settings: ImageSettings) -> None:
        """Loaded weights stay the start for as long as the network keeps their shape."""
        start = self._start
        if start and (
            settings.changed(**start.settled()) != settings or settings.init != self.settings.init
        ):
            self._start = None
        self.settings = settings
        self.reset()

    def use_preset(self, key: str) -> None:
        self._start = None
        self.use(PRESETS[key])

    def enter(self, name: str, text: str) -> None:
        setting = self.settings.declared()[name]
        try:
            settings = self.settings.changed(**{name: setting.kind.parse(text, setting.title)})
        except InputError as error:
            self.say(error.message)
            return
        if settings != self.settings:
            self.use(settings)

    def reset(self) -> None:
        self._run_id, self.snapshot, self._unseen = self._run_id + 1, None, None
        if gallery := self.gallery:
            self._command(ImagePlayer.open, self._run_id, gallery.data, self.settings, self._start)
        self.say(None)

    def toggle_training(self) -> None:
        if self.playing or self._can_go_on():
            playing = not self.playing
            self.snapshot = replace(self.snapshot, playing=playing) if self.snapshot else None
            self._command(ImagePlayer.play if playing else ImagePlayer.pause)

    def train_to(self, epoch: int) -> None:
        self._command(ImagePlayer.play, epoch)

    def hurry(self) -> None:
        """An epoch takes its time, so this only pauses a run that has no stop."""
        if self.snapshot and not self._has_ticket:
            self._ticket, self._has_ticket = self._ticket + 1, True
            self._worker.send(ImagePlayer.hurry, self._ticket)

    def step(self) -> None:
        if self._can_go_on():
            self._command(ImagePlayer.step, self.steps_by_epoch)

    def pin(self) -> None:
        self._command(ImagePlayer.pin)

    def unpin_all(self) -> None:
        self._command(ImagePlayer.unpin_all)

    def compare(self, entries: list[ImageSettings]) -> None:
        if self.snapshot:
            self._run_id, self._start = self._run_id + 1, None
            self._command(ImagePlayer.compare, self._run_id, entries)

    def save_weights(self, path: Path) -> None:
        if self.snapshot and self.snapshot.tested:
            try:
                write_atomically(path, _file_of(self.snapshot.tested))
            except InputError as error:
                self.say(error.message)
            else:
                self.say(WindowSay.SAVED(name=path.name))

    def load_weights(self, path: Path) -> None:
        self._jobs.start(partial(_read_weights, path), self._take_weights)

    def _take_weights(self, outcome: "Network | Message") -> None:
        ours = self.gallery.data.origin.classes if self.gallery else ()
        if isinstance(outcome, Message):
            self.say(outcome)
        elif outcome.classes != ours:
            self.say(ImageSay.OTHER_CLASSES(theirs=_some(outcome.classes), ours=_some(ours)))
        else:
            self._start, self.settings = outcome, self.settings.changed(**outcome.settled())
            self.reset()

    def _take_images(self) -> None:
        self.selected, self._start = 0, None
        if self._unseen and self.gallery:
            self._resume(self._unseen, self.gallery)
        else:
            self.reset()

    def _resume(self, state: ImageState, gallery: Gallery) -> None:
        """A run that cannot be taken up stays in the project until another is begun."""
        start, obstacle = _saved_network(state, gallery.data.origin.classes)
        usable = ImageState(state.settings) if obstacle else state
        if usable.record and not usable.record.epochs:
            self._start = start
        self._run_id, self.snapshot, self._has_ticket = self._run_id + 1, None, False
        self._is_stranded = obstacle is not None
        self._worker.send(ImagePlayer.resume, self._run_id, gallery.data, start, usable)
        self.say(obstacle)

    def _can_go_on(self) -> bool:
        status = self.snapshot.status if self.snapshot else Status.TRAINING
        if status is Status.EPOCH_LIMIT:
            self.say(ImageSay.ALL_EPOCHS_DONE())
        return status is Status.TRAINING

    def _command(self, method: Callable[..., None], *arguments: object) -> None:
        self._worker.send(method, *arguments)
        self._has_ticket = False
        if self.snapshot:
            self._unseen = None
        self.say(None)

    def _receive(self, snapshot: ImageSnapshot | None) -> None:
        self._worker.drawn()
        if snapshot and snapshot.run_id == self._run_id:
            self.snapshot = snapshot
            untested = self._unseen and self._unseen.weights and not snapshot.tested
            if not (self._is_stranded or untested):
                self._unseen = None
            self.changed.emit()


@lru_cache(maxsize=1)
def _file_of(tested: Tested) -> bytes:
    from desktop_app.vision.weights import weights_file

    return weights_file(tested.weights)


def _saved_network(
    state: ImageState, classes: tuple[str, ...]
) -> "tuple[Network | None, Message | None]":
    """The weights to go on from, or why they cannot be used."""
    from desktop_app.vision.weights import parse_weights

    if state.weights is None:
        return None, None
    try:
        network = parse_weights(state.weights, "")
        fits = state.settings.changed(**network.settled()) == state.settings
    except InputError:
        return None, ImageSay.SAVED_RUN_DAMAGED()
    if network.classes != classes:
        return None, ImageSay.SAVED_FOR_OTHERS(theirs=_some(network.classes))
    return (network, None) if fits else (None, ImageSay.SAVED_RUN_DAMAGED())


def _read_weights(path: Path) -> "Network | Message":
    from desktop_app.vision.weights import load_weights

    try:
        return load_weights(path)
    except InputError as error:
        return error.message
