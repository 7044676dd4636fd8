"""No selection is dragged away, because Qt crashes if its box is deleted during the drag."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDrag
from PySide6.QtTest import QTest

from desktop_app import ui
from desktop_app.ui.widgets.text_boxes import RichTextBox, TextBox
from tests.support.user import LEFT, NO_KEY, RIGHT

TEXT = "one two three four"


def spot(box, position):
    cursor = box.textCursor()
    cursor.setPosition(position)
    return box.cursorRect(cursor).center()


def stroke(box, start, end):
    """Drag from one letter to another, with no other event in between."""
    ender = QTimer(interval=50, timeout=QDrag.cancel)  # or a drag would wait for a real button
    ender.start()
    QTest.mousePress(box.viewport(), LEFT, NO_KEY, spot(box, start))
    QTest.mouseMove(box.viewport(), spot(box, end))
    QTest.mouseRelease(box.viewport(), LEFT, NO_KEY, spot(box, end))
    ender.stop()


@pytest.fixture(params=[TextBox, RichTextBox])
def box(request, styled_app, qtbot):
    made = request.param()
    qtbot.addWidget(made)
    made.setPlainText(TEXT)
    made.show()
    made.selectAll()
    return made


def test_a_stroke_inside_the_selection_selects_anew(box):
    stroke(box, 4, 13)
    assert (box.toPlainText(), box.textCursor().selectedText()) == (TEXT, "two three")


def test_the_selection_stays_for_the_context_menu(box):
    QTest.mousePress(box.viewport(), RIGHT, NO_KEY, spot(box, 4))
    QTest.mouseRelease(box.viewport(), RIGHT, NO_KEY, spot(box, 4))
    assert box.textCursor().selectedText() == TEXT


def test_shift_moves_the_end_of_the_selection(box):
    QTest.mouseClick(box.viewport(), LEFT, Qt.KeyboardModifier.ShiftModifier, spot(box, 7))
    assert box.textCursor().selectedText() == "one two"


def test_a_stroke_on_selected_code_does_not_crash_as_the_theme_changes(user):
    editor = user.menu("Homework", "Write the code yourself").panel.editor
    editor.setPlainText(TEXT)
    editor.selectAll()
    user.window.services.preferences.choose(keep=False, theme="dark")
    assert user.window.is_changing
    stroke(editor, 4, 13)
    assert user.settle().panel.editor is not editor
    assert user.panel.editor.toPlainText() == TEXT


def test_no_view_uses_qts_own_text_boxes():
    made_or_inherited = re.compile(r"\bQ(PlainTextEdit|TextEdit|TextBrowser)(\(|\):)")
    files = Path(ui.__file__).parent.rglob("*.py")
    found = [file.name for file in files if made_or_inherited.search(file.read_text("utf-8"))]
    assert found == ["text_boxes.py"]
