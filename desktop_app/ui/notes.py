"""What the window offers to do, in a strip that interrupts nothing."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from desktop_app.text.messages import Message, Phrase


@dataclass(frozen=True)
class Remedy:
    """A button beside a sentence."""

    title: Phrase
    hint: Phrase
    run: Callable[[], object]


@dataclass(frozen=True)
class Note:
    message: Message
    remedies: tuple[Remedy, ...]
    share: float | None = None  # how much of a long job is done


class Notes(QObject):
    """Of several, the newest is shown."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._posted: dict[str, Note] = {}

    @property
    def current(self) -> Note | None:
        return next(reversed(self._posted.values()), None)

    def post(self, topic: str, note: Note) -> None:
        self._posted[topic] = note
        self.changed.emit()

    def withdraw(self, topic: str) -> None:
        if self._posted.pop(topic, None):
            self.changed.emit()
