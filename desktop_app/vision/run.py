"""One network learning one set of images, a batch at a time."""

import math
import time
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from desktop_app.models.protocol import DIVERGENCE, Status
from desktop_app.text.image_sentences import ImageSay
from desktop_app.text.messages import InputError
from desktop_app.vision.descent import Descent, count_right
from desktop_app.vision.devices import Hardware
from desktop_app.vision.images import ImageSet
from desktop_app.vision.network import Network
from desktop_app.vision.record import Epoch
from desktop_app.vision.settings import ImageSettings

# Testing this many images takes about as long as training on a batch of 256.
_TEST_SLICE = 512


@dataclass(frozen=True)
class Tally:
    images: int = 0
    total_loss: float = 0.0
    right: int = 0

    def plus(self, images: int, mean_loss: float, right: int) -> "Tally":
        return Tally(self.images + images, self.total_loss + images * mean_loss, self.right + right)

    @property
    def loss(self) -> float:
        return self.total_loss / self.images

    @property
    def accuracy(self) -> float:
        return self.right / self.images


class ImageRun:
    """One thread owns it. It shares no random state, so pauses and other runs change nothing."""

    def __init__(
        self,
        data: ImageSet,
        settings: ImageSettings,
        hardware: Hardware,
        start: Network | None = None,
        *,
        tests_first: bool = False,
        past: Sequence[Epoch] = (),
    ) -> None:
        """`past` are the epochs that led to `start`, for a run that is taken up again."""
        if start and start.classes != data.origin.classes:
            theirs, ours = list(start.classes), list(data.origin.classes)
            raise InputError(ImageSay.OTHER_CLASSES(theirs=theirs, ours=ours))
        self.data, self.settings, self.hardware = data, settings, hardware
        self._random = torch.Generator().manual_seed(settings.seed)
        self.status = Status.TRAINING
        self.history = list(past)
        self.tally = Tally()  # of the epoch in progress
        # As of the last whole epoch, so these are still sound after a divergence.
        self.network = start or Network.start(data, settings, self._random)
        self.test_accuracy: float | None = None
        self.predictions: Tensor | None = None  # for each test image, by those weights
        self.live = self.network  # the weights being trained, which change in place
        self.updates = len(past) * math.ceil(len(data.train) / settings.batch_size)
        if past:  # make the draws that those epochs made, so that the next order is the same
            Network.start(data, settings, self._random)
            for _ in past:
                torch.randperm(len(data.train), generator=self._random)
        self.tests_first = tests_first or not settings.epochs
        self._seconds = 0.0
        self._began = 0.0
        self._work = self._slices()

    def advance(self) -> bool:
        """Train on one batch, or test a few hundred images. Returns whether there is more to do."""
        self._began = time.perf_counter()
        try:
            more = next(self._work, "finished") is None
        except (MemoryError, RuntimeError) as error:
            if isinstance(error, MemoryError) or "memory" in str(error).lower():
                raise InputError(ImageSay.OUT_OF_MEMORY()) from error
            raise
        self._seconds += time.perf_counter() - self._began
        return more

    def _slices(self) -> Iterator[None]:
        settings, device = self.settings, torch.device(self.hardware.device)
        train, network = self.data.train.to(device), self.network.copy_to(device)
        self.live = network
        # Weights and order are drawn on the CPU for every device, dropout where it is used.
        on_device = torch.Generator(device).manual_seed(settings.seed)
        random = self._random if device.type == "cpu" else on_device
        descent = Descent(network, settings, self.hardware.dtype, random)
        planned = settings.epochs * math.ceil(len(train) / settings.batch_size)
        ceiling = math.inf
        if self.tests_first:
            test, self.predictions = yield from self._test(network)
            self.test_accuracy = test.accuracy
            if settings.epochs > len(self.history):
                yield
        self._take_seconds()

        for epoch in range(len(self.history) + 1, settings.epochs + 1):
            self.tally = Tally()
            order = torch.randperm(len(train), generator=self._random).to(device)
            for start in range(0, len(train), settings.batch_size):
                rows = order[start : start + settings.batch_size]
                pixels = train.pixels.index_select(0, rows)
                loss, right = descent.step(pixels, train.labels[rows], self.updates / planned)
                if ceiling == math.inf:
                    # Loaded weights may start near 0, from where any rise is a millionfold.
                    ceiling = DIVERGENCE * max(loss, math.log(len(network.classes)))
                if not loss < ceiling:
                    self.status = Status.DIVERGED
                    return
                self.tally = self.tally.plus(len(rows), loss, right)
                self.updates += 1
                yield

            test, predictions = yield from self._test(network)
            if not test.loss < ceiling:
                self.status = Status.DIVERGED
                return
            self.network, self.test_accuracy = network.copy_to("cpu"), test.accuracy
            self.predictions = predictions
            seconds = self._take_seconds()
            self.history.append(
                Epoch(epoch, self.tally.loss, self.tally.accuracy, test.accuracy, seconds)
            )
            if epoch < settings.epochs:
                yield
        self.status = Status.EPOCH_LIMIT

    def _test(self, network: Network) -> Generator[None, None, tuple[Tally, Tensor]]:
        test, tally = self.data.test.to(network.weights[0].device), Tally()
        answers = []
        for start in range(0, len(test), _TEST_SLICE):
            rows = slice(start, start + _TEST_SLICE)
            labels = test.labels[rows]
            with torch.no_grad():  # never across a yield: the mode belongs to the whole thread
                logits = network.logits(test.pixels[rows], self.hardware.dtype)
                loss = cross_entropy(logits, labels).item()
            tally = tally.plus(len(labels), loss, count_right(logits, labels))
            answers.append(logits.argmax(1))
            yield
        return tally, torch.cat(answers).cpu()

    def _take_seconds(self) -> float:
        """The time spent inside `advance` since this was last called."""
        now = time.perf_counter()
        seconds, self._seconds, self._began = self._seconds + now - self._began, 0.0, now
        return seconds
