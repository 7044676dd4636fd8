"""A small editor for Python, with colours, indentation and line numbers."""

import os
import re
import time

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QSizePolicy, QTextEdit, QWidget

from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.python_code import PythonHighlighter, code_family
from desktop_app.ui.widgets.text_boxes import TextBox

_INDENT = 4
_PAUSE_SECONDS = 1.5  # typing that goes on after this long is another undo step
_ENDS_BLOCK = re.compile(r"\s*(return|raise|pass|break|continue)\b")
_Key, _Move = Qt.Key, QTextCursor.MoveOperation


class CodeEditor(TextBox):
    """Shows code and reports edits. Undo is the project's, so it keeps none of its own.

    Long lines wrap, so that no code that is about to run lies out of sight to the right.
    """

    edited = Signal(str, object)  # the whole text, and the gesture

    def __init__(self) -> None:
        super().__init__()
        look = theme()
        self.setUndoRedoEnabled(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(look.px(90))
        self.setStyleSheet(
            f'QPlainTextEdit {{ font: {look.text}px "{code_family()}"; background: {look.card}; '
            f"border: 1px solid {look.border}; }}"
        )
        self.ensurePolished()
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance(" " * _INDENT))
        self.marked_line: int | None = None
        self._highlighter = PythonHighlighter(self.document())
        self._numbers = _LineNumbers(self)
        self._text, self._is_showing = "", False
        self._gesture, self._typed_at = object(), 0.0
        self.textChanged.connect(self._report_edit)
        self.blockCountChanged.connect(self._place_numbers)
        self.updateRequest.connect(self._repaint_numbers)

    def show_source(self, source: str, *, from_top: bool = False) -> None:
        """Show this code. If it is new, the cursor goes to where it begins to differ."""
        if source == self._text:
            return
        same = 0 if from_top else len(os.path.commonprefix([source, self._text]))  # noqa: RUF071
        scrolled = self.verticalScrollBar().value()
        self._is_showing = True
        self.setPlainText(source)
        self._is_showing, self._text = False, source
        cursor = self.textCursor()
        cursor.setPosition(min(same, self.document().characterCount() - 1))
        self.verticalScrollBar().setValue(scrolled)
        self.setTextCursor(cursor)

    def mark_line(self, line: int | None) -> None:
        """Light up the line at fault, counted from 1, and bring it into sight."""
        if line == self.marked_line:
            return
        self.marked_line, block = line, self.document().findBlockByNumber((line or 0) - 1)
        if not block.isValid():
            self.setExtraSelections([])
            return
        mark = QTextEdit.ExtraSelection()
        mark.cursor = QTextCursor(block)
        mark.format.setBackground(QColor(theme().highlight_fill))
        mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        self.setExtraSelections([mark])
        if self.textCursor().block() != block:
            self.setTextCursor(QTextCursor(block))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            if any(
                map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo))
            ):
                event.ignore()
                return False
            if event.key() == _Key.Key_Escape:
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = event.key(), self.textCursor()
        before = cursor.block().text()[: cursor.positionInBlock()]
        is_in_indent = bool(before) and not before.strip(" ") and not cursor.hasSelection()
        if key == _Key.Key_Escape:  # which gives the keyboard back to the window's shortcuts
            self.clearFocus()
        elif self.isReadOnly():
            super().keyPressEvent(event)
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            self._gesture = object()
            self.insertPlainText("\n" + _next_indent(before))
            self.ensureCursorVisible()
        elif key == _Key.Key_Tab and not cursor.hasSelection():
            self.insertPlainText(" " * (_INDENT - len(before) % _INDENT))
        elif key in (_Key.Key_Tab, _Key.Key_Backtab):
            self._shift_lines(right=key == _Key.Key_Tab)
        elif key == _Key.Key_Home and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._go_home(selects=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif key == _Key.Key_Backspace and is_in_indent:
            count = (len(before) - 1) % _INDENT + 1
            cursor.movePosition(_Move.Left, QTextCursor.MoveMode.KeepAnchor, count)
            cursor.removeSelectedText()
        else:
            super().keyPressEvent(event)

    def _go_home(self, *, selects: bool) -> None:
        """Go to the end of the line's indent, or from there to the start of the line."""
        cursor, modes = self.textCursor(), QTextCursor.MoveMode
        line = cursor.block().text()
        indent = len(line) - len(line.lstrip())
        place = cursor.block().position() + (0 if cursor.positionInBlock() == indent else indent)
        cursor.setPosition(place, modes.KeepAnchor if selects else modes.MoveAnchor)
        self.setTextCursor(cursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_numbers()
        self.ensureCursorVisible()  # a result that appears below must not cover it

    def paint_numbers(self, painter: QPainter, area: QRect) -> None:
        painter.fillRect(area, QColor(theme().well))
        painter.setFont(self.font())
        painter.setPen(QColor(theme().muted))
        block = self.firstVisibleBlock()
        while block.isValid():
            top = round(self.blockBoundingGeometry(block).translated(self.contentOffset()).top())
            if top > area.bottom():
                break
            box = QRect(0, top, area.width() - 5, self.fontMetrics().height())
            painter.drawText(box, Qt.AlignmentFlag.AlignRight, str(block.blockNumber() + 1))
            block = block.next()

    def _shift_lines(self, *, right: bool) -> None:
        """Indent or unindent every line that the selection touches."""
        cursor, document = self.textCursor(), self.document()
        start = cursor.selectionStart()
        first, last = (
            document.findBlock(at) for at in (start, max(start, cursor.selectionEnd() - 1))
        )
        cursor.beginEditBlock()
        for number in range(first.blockNumber(), last.blockNumber() + 1):
            block = document.findBlockByNumber(number)
            line, spaces = QTextCursor(block), len(block.text()) - len(block.text().lstrip(" "))
            if right:
                line.insertText(" " * _INDENT)
            else:
                line.movePosition(
                    _Move.Right, QTextCursor.MoveMode.KeepAnchor, min(spaces, _INDENT)
                )
                line.removeSelectedText()
        cursor.endEditBlock()

    def _report_edit(self) -> None:
        text = self.toPlainText()
        if self._is_showing or text == self._text:  # colouring counts as a change too
            return
        if time.monotonic() - self._typed_at > _PAUSE_SECONDS:
            self._gesture = object()
        self._text, self._typed_at = text, time.monotonic()
        self.edited.emit(text, self._gesture)

    def _place_numbers(self) -> None:
        digits = max(2, len(str(self.blockCount())))
        width, inside = self.fontMetrics().horizontalAdvance("0" * digits) + 10, self.contentsRect()
        self.setViewportMargins(width, 0, 0, 0)
        self._numbers.setGeometry(inside.left(), inside.top(), width, inside.height())

    def _repaint_numbers(self) -> None:
        self._numbers.update()


class _LineNumbers(QWidget):
    def __init__(self, editor: CodeEditor) -> None:
        super().__init__(editor)
        self._editor = editor

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._editor.paint_numbers(painter, self.rect())


def _next_indent(line: str) -> str:
    """The indentation of the line that follows this one."""
    indent = line[: len(line) - len(line.lstrip())]
    if line.partition("#")[0].rstrip().endswith(":"):
        return indent + ("\t" if "\t" in indent else " " * _INDENT)
    return indent.removesuffix(" " * _INDENT) if _ENDS_BLOCK.match(line) else indent
