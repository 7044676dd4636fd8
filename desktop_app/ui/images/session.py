"""The state of the Images workspace."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from desktop_app.files.atomic import write_atomically
from desktop_app.models.protocol import Status
from desktop_app.text.image_sentences import ImageSay
from desktop_app.text.messages import QT_TRANSLATE_NOOP, InputError, Message
from desktop_app.text.window_sentences import WindowSay
from desktop_app.ui.images.library import Gallery, Library
from desktop_app.ui.jobs import Jobs
from desktop_app.ui.words import translate, unusual
from desktop_app.ui.worker import Worker
from desktop_app.vision.player import ImagePlayer, ImageSnapshot
from desktop_app.vision.presets import PRESETS
from desktop_app.vision.settings import ImageSettings

if TYPE_CHECKING:
    from desktop_app.vision.network import Network


_LINEAR = QT_TRANSLATE_NOOP("Lab", "linear")
_LOADED = QT_TRANSLATE_NOOP("Lab", "from loaded weights")
_MOST_NAMED = 4


def run_title(settings: ImageSettings, classes: int, *, loaded: bool = False) -> str:
    """The shape, the start, and whatever else differs from the textbook's."""
    shape = "-".join(map(str, (784, *settings.hidden, classes)))
    kind = "MLP" if settings.hidden else translate(_LINEAR)
    start = [translate(_LOADED)] if loaded else []
    others = unusual(settings, always=["init"], never=["hidden", *["init"] * loaded])
    return " · ".join([f"{kind} {shape}", *start, *others])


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
        self._start: Network | None = None  # loaded weights
        self._run_id = 0
        self._worker = Worker(ImagePlayer())
        queued = Qt.ConnectionType.QueuedConnection
        self._worker.published.connect(self._receive, queued)
        self._worker.refused.connect(self.say, queued)
        self._worker.start()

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
        self._run_id, self.snapshot = self._run_id + 1, None
        if gallery := self.gallery:
            title = run_title(self.settings, len(gallery.names), loaded=self.has_loaded_weights)
            self._worker.send(
                ImagePlayer.open, self._run_id, gallery.data, title, self.settings, self._start
            )
        self.say(None)

    def toggle_training(self) -> None:
        if self.playing or self._can_go_on():
            playing = not self.playing
            self.snapshot = replace(self.snapshot, playing=playing) if self.snapshot else None
            self._command(ImagePlayer.play if playing else ImagePlayer.pause)

    def step(self) -> None:
        if self._can_go_on():
            self._command(ImagePlayer.step, self.steps_by_epoch)

    def pin(self) -> None:
        self._command(ImagePlayer.pin)

    def unpin_all(self) -> None:
        self._command(ImagePlayer.unpin_all)

    def compare(self, entries: list[ImageSettings]) -> None:
        if gallery := self.gallery:
            self._run_id, self._start = self._run_id + 1, None
            titled = [(run_title(settings, len(gallery.names)), settings) for settings in entries]
            self._command(ImagePlayer.compare, self._run_id, titled)

    def save_weights(self, path: Path) -> None:
        from desktop_app.vision.weights import weights_file

        if self.snapshot and self.snapshot.tested:
            try:
                write_atomically(path, weights_file(self.snapshot.tested.weights))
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
        self.reset()

    def _can_go_on(self) -> bool:
        status = self.snapshot.status if self.snapshot else Status.TRAINING
        if status is Status.EPOCH_LIMIT:
            self.say(ImageSay.ALL_EPOCHS_DONE())
        return status is Status.TRAINING

    def _command(self, method: Callable[..., None], *arguments: object) -> None:
        self._worker.send(method, *arguments)
        self.say(None)

    def _receive(self, snapshot: ImageSnapshot | None) -> None:
        QTimer.singleShot(0, self, self._worker.drawn)
        if snapshot and snapshot.run_id == self._run_id:
            self.snapshot = snapshot
            self.changed.emit()


def _read_weights(path: Path) -> "Network | Message":
    from desktop_app.vision.weights import load_weights

    try:
        return load_weights(path)
    except InputError as error:
        return error.message
