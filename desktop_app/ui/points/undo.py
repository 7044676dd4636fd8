"""Undo steps. Those of one gesture merge into one."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QUndoCommand

_Value = TypeVar("_Value")


class Change(QUndoCommand, Generic[_Value]):
    def __init__(
        self,
        title: str,
        apply: Callable[[_Value], None],
        before: _Value,
        after: _Value,
        gesture: object,
    ) -> None:
        super().__init__(title)
        self._apply, self._before, self._after, self._gesture = apply, before, after, gesture

    def redo(self) -> None:
        self._apply(self._after)

    def undo(self) -> None:
        self._apply(self._before)

    def id(self) -> int:
        return -1 if self._gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Change) or other._gesture is not self._gesture:
            return False
        self._after = other._after
        return True
