"""A thread that trains. Commands go in through a queue and snapshots come out by signal."""

import queue
import time
from collections.abc import Callable, Container
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar

from PySide6.QtCore import Qt, QThread, QTimer, Signal

from desktop_app.text.messages import InputError

_Arguments = ParamSpec("_Arguments")
_Command = tuple[Callable[..., object], tuple[Any, ...]]

_FRAME_SECONDS = 1 / 40


class Playable(Protocol):
    changed: bool  # since the last snapshot

    def work(self, now: float) -> float | None: ...
    def snapshot(self) -> object: ...
    def pause(self) -> None: ...
    def touch(self) -> None: ...


_Player = TypeVar("_Player", bound=Playable)


class Worker(QThread, Generic[_Player]):
    published = Signal(object)  # a snapshot; no other is sent until `drawn` is called
    refused = Signal(object)  # a Message
    _failed = Signal(object)  # an exception that nothing expected

    def __init__(self, player: _Player, latest_wins: Container[object] = ()) -> None:
        """Of several `latest_wins` commands in a row, as a drag sends them, only the last runs."""
        super().__init__()
        self._commands: queue.SimpleQueue[_Command] = queue.SimpleQueue()
        self._player, self._latest_wins = player, latest_wins
        self._failed.connect(self._raise, Qt.ConnectionType.QueuedConnection)
        self._marks_sent = self._marks_passed = self._marks_published = 0
        self._may_publish = True
        self._next_frame = 0.0
        # Timers fire after repaints. A snapshot made during one would fight it for the GIL.
        self._after_painting = QTimer(self, singleShot=True, interval=0)
        self._after_painting.timeout.connect(self._ask_for_more, Qt.ConnectionType.DirectConnection)

    def send(
        self,
        method: Callable[Concatenate[_Player, _Arguments], object],
        *arguments: _Arguments.args,
        **_: _Arguments.kwargs,
    ) -> None:
        self._commands.put((method, arguments))

    def mark(self) -> None:
        """Snapshots count as `outdated` until they show the commands sent so far."""
        self._marks_sent += 1
        self.send(self._pass_mark)

    @property
    def outdated(self) -> bool:
        """Of the snapshot that is being delivered."""
        return self._marks_published < self._marks_sent

    def drawn(self) -> None:
        """Ask for the next snapshot, as soon as this one is on the screen."""
        self._after_painting.start()

    def stop(self) -> None:
        self.requestInterruption()
        self.touch()
        self.wait()

    def run(self) -> None:
        pause: float | None = None
        while not self.isInterruptionRequested():
            for method, arguments in self._take_commands(pause):
                self._guarded(method, self._player, *arguments)
            pause = self._guarded(self._work)

    def touch(self) -> None:
        """Ask for another snapshot. Any thread may."""
        self.send(type(self._player).touch)

    def _raise(self, error: BaseException) -> None:
        raise error

    def _pass_mark(self, player: _Player) -> None:
        self._marks_passed += 1
        player.touch()

    def _ask_for_more(self) -> None:
        self.send(self._allow_publishing)

    def _allow_publishing(self, _: _Player) -> None:
        self._may_publish = True

    def _take_commands(self, timeout: float | None) -> list[_Command]:
        commands: list[_Command] = []
        try:
            command = self._commands.get(timeout=timeout)
            while True:
                if commands and command[0] is commands[-1][0] and command[0] in self._latest_wins:
                    commands.pop()
                commands.append(command)
                command = self._commands.get_nowait()
        except queue.Empty:
            return commands

    def _work(self) -> float | None:
        """One slice of training, and a snapshot if one is due. Returns how long to wait."""
        player = self._player
        pause = player.work(time.monotonic())
        if not (player.changed and self._may_publish) or self.isInterruptionRequested():
            return pause
        began = time.monotonic()
        if pause is not None and began < self._next_frame:
            return min(pause, self._next_frame - began)
        snapshot = player.snapshot()
        self._may_publish, self._marks_published = False, self._marks_passed
        self.published.emit(snapshot)
        # Where snapshots are costly they become rarer, so that training keeps most of the time.
        self._next_frame = began + max(_FRAME_SECONDS, 3 * (time.monotonic() - began))
        return pause

    def _guarded(self, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return function(*arguments)
        except InputError as error:
            self.refused.emit(error.message)
        except Exception as error:
            self._player.pause()
            self._player.changed = False  # or a snapshot that fails would be retried for ever
            self._failed.emit(error)
        return None
