"""Boxes of several lines of text, whose selection cannot be dragged away.

Qt runs an event loop during such a drag, and then goes on using the box. It crashes if the box was
deleted meanwhile, as all are when the theme changes.
"""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QPlainTextEdit, QTextBrowser


class TextBox(QPlainTextEdit):
    """Plain text, to edit or to read."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        _deselect_if_pressed(self, event)
        super().mousePressEvent(event)


class RichTextBox(QTextBrowser):
    """Formatted text, to read."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        _deselect_if_pressed(self, event)
        super().mousePressEvent(event)


def _deselect_if_pressed(box: TextBox | RichTextBox, event: QMouseEvent) -> None:
    """Make a press on the selection begin a new one, as a press anywhere else does."""
    selected, pressed = box.textCursor(), box.cursorForPosition(event.position().toPoint())
    if (
        event.button() == Qt.MouseButton.LeftButton
        and event.modifiers() != Qt.KeyboardModifier.ShiftModifier
        and selected.hasSelection()
        and selected.selectionStart() <= pressed.position() <= selected.selectionEnd()
    ):
        box.setTextCursor(pressed)
