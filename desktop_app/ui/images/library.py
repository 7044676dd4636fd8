"""Getting the images in the background: finding, reading or downloading them."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from desktop_app.data.arrays import Ints
from desktop_app.files.atomic import write_atomically
from desktop_app.text.image_sentences import ImageSay
from desktop_app.text.messages import QT_TRANSLATE_NOOP, InputError, Message
from desktop_app.ui.jobs import Jobs
from desktop_app.ui.words import translate
from desktop_app.vision import copies, download
from desktop_app.vision.looking import Bytes
from desktop_app.vision.origin import Source

if TYPE_CHECKING:
    from desktop_app.vision.images import ImageSet

_FASHION_CLASSES = (
    QT_TRANSLATE_NOOP("Lab", "T-shirt/top"),
    QT_TRANSLATE_NOOP("Lab", "Trouser"),
    QT_TRANSLATE_NOOP("Lab", "Pullover"),
    QT_TRANSLATE_NOOP("Lab", "Dress"),
    QT_TRANSLATE_NOOP("Lab", "Coat"),
    QT_TRANSLATE_NOOP("Lab", "Sandal"),
    QT_TRANSLATE_NOOP("Lab", "Shirt"),
    QT_TRANSLATE_NOOP("Lab", "Sneaker"),
    QT_TRANSLATE_NOOP("Lab", "Bag"),
    QT_TRANSLATE_NOOP("Lab", "Ankle boot"),
)
Tell = Callable[[Message], None]  # raises once the job is cancelled


@dataclass(frozen=True, eq=False)
class Gallery:
    data: "ImageSet"
    pixels: Bytes  # (test images, 784)
    labels: Ints

    @property
    def source(self) -> Source:
        return self.data.origin.source

    @property
    def names(self) -> list[str]:
        fashion = self.source in (Source.FASHION, Source.SAMPLE)
        return [*map(translate, _FASHION_CLASSES)] if fashion else [*self.data.origin.classes]


class Library(QObject):
    """What is loaded stays until something else has loaded whole."""

    loaded = Signal()
    changed = Signal()
    _told = Signal(object, object)

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self._job: threading.Event | None = None  # set to cancel it
        self.gallery: Gallery | None = None
        self._kept: dict[Source, Gallery] = {}  # so that a scene can go back to any at once
        self.message: Message | None = None  # how the job is getting on, or why it failed
        self._told.connect(self._show_progress, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def bring(self, source: Source | None) -> None:
        """Those images if they are to be had, and otherwise Fashion-MNIST or its sample."""
        kept = self._kept.get(source or Source.FASHION)
        if kept is None and source is Source.SAMPLE:
            self.use_sample()
        elif kept := kept or self._kept.get(Source.FASHION):
            self.cancel()
            self._take(kept)
        else:
            self.find()

    def find(self) -> None:
        self._start(lambda tell: _fashion(copies.find_copy()))

    def use_sample(self) -> None:
        self._start(lambda tell: _fashion(copies.read_sample()))

    def use_folder(self, folder: Path) -> None:
        self._start(partial(_folder, folder))

    def fetch(self) -> None:
        self._start(_downloaded)

    def cancel(self) -> None:
        if self._job:
            self._job.set()
        self._job, self.message = None, None
        self.changed.emit()

    def _start(self, read: Callable[[Tell], "ImageSet"]) -> None:
        self.cancel()
        self._job, self.message = threading.Event(), ImageSay.LOADING()
        self._jobs.start(partial(self._work, self._job, read), partial(self._finish, self._job))
        self.changed.emit()

    def _work(self, job: threading.Event, read: Callable[[Tell], "ImageSet"]) -> Gallery | Message:
        def tell(message: Message) -> None:
            self._jobs.stop_if_closed()
            if job.is_set():
                raise CancelledError
            self._told.emit(job, message)

        try:
            _import_torch()
            data = read(tell)
        except InputError as error:
            return error.message
        return Gallery(data, data.test.pixels.numpy(), data.test.labels.numpy())

    def _show_progress(self, job: threading.Event, message: Message) -> None:
        if job is self._job:
            self.message = message
            self.changed.emit()

    def _finish(self, job: threading.Event, outcome: Gallery | Message) -> None:
        if job is not self._job:
            return
        self._job, self.message = None, outcome if isinstance(outcome, Message) else None
        if isinstance(outcome, Gallery):
            stands_in = any(note.kind is ImageSay.NOT_FOUND for note in outcome.data.notes)
            self._kept[Source.FASHION if stands_in else outcome.source] = outcome
            self._take(outcome)
        self.changed.emit()

    def _take(self, gallery: Gallery) -> None:
        self.gallery = gallery
        self.loaded.emit()


def _import_torch() -> None:
    try:
        from desktop_app.vision import folders, run, weights  # noqa: F401
    except (ImportError, OSError, RuntimeError) as error:
        raise InputError(ImageSay.NO_TORCH(reason=str(error).partition("\n")[0])) from error


def _fashion(copy: copies.Copy) -> "ImageSet":
    from desktop_app.vision.fashion import read_fashion

    return read_fashion(copy)


def _folder(folder: Path, tell: Tell) -> "ImageSet":
    from desktop_app.vision.folders import read_folder

    def progress(done: int, count: int) -> None:
        if done % 20 == 0:
            tell(ImageSay.READING(done=done + 1, count=count))

    return read_folder(folder, progress)


def _downloaded(tell: Tell) -> "ImageSet":
    def progress(name: str, done: int, size: int | None) -> None:
        tell(ImageSay.DOWNLOADING(name=name, done=done // 1000, size=size // 1000 if size else "?"))

    download.download(download.MIRROR, copies.user_folder(), write_atomically, progress)
    return _fashion(copies.find_copy())
