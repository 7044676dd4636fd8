"""Typing a text that may hold formulas and live values."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QMenu, QTextEdit, QWidget

from desktop_app.course.live_values import LIVE_VALUES
from desktop_app.course.markup import has_live_values
from desktop_app.course.scenes import Words
from desktop_app.state.live_values import LiveValues
from desktop_app.text.messages import fill
from desktop_app.ui.language import NAMES, language
from desktop_app.ui.lessons.faults import Fault, faults_in
from desktop_app.ui.lessons.words_box import WordsBox
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.fields import Button
from desktop_app.ui.widgets.layout import Label, column, row
from desktop_app.ui.widgets.text_boxes import TextBox
from desktop_app.ui.words import button_text, spoken, translate


class MarkupBox(QWidget):
    """A field for each language, menus that insert markup, and the first fault in the text."""

    typed = Signal(object)  # Words
    language_changed = Signal()

    def __init__(self, name: str, live_values: LiveValues) -> None:
        super().__init__()
        self._live_values = live_values
        self.language = language()  # that of the field which was typed in last
        self._box = WordsBox(name, long=True)
        self.fields = [each for each in self._box.fields if isinstance(each, TextBox)]
        self.formulas = Button(self.tr("Formula"), self.tr("Insert a LaTeX formula to start from."))
        self.formulas.setMenu(self._formula_menu())
        self.values = Button(
            self.tr("Live value"), self.tr("Insert a number that follows the run and any edits.")
        )
        self.values.setMenu(QMenu(self.values))
        self.values.menu().aboutToShow.connect(self._list_values)
        self._hint = Label(role="small", wrap=True)
        self.fault = Label(wrap=True)
        self.fault.setStyleSheet(f"color: {theme().bad}")
        tools = row(self.formulas, self.values, self._hint, gap=6, grow=self._hint)
        self.setLayout(column(self._box, tools, self.fault, gap=4, grow=self._box))
        self._box.typed.connect(self.typed)
        for field in self.fields:
            field.installEventFilter(self)
            field.textChanged.connect(self._follow_text)
        self._list_values()
        self._follow_text()

    def show_words(self, words: Words) -> None:
        self._box.show_words(words)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, TextBox):
            self.language = [*NAMES][self.fields.index(watched)]
            self.language_changed.emit()
        return False

    def _formula_menu(self) -> QMenu:
        menu = QMenu(self.formulas)
        for title, latex in (
            (self.tr("Fraction"), r"$\frac{a}{b}$"),
            (self.tr("Sum"), r"$\sum_{i=1}^{n} x_i$"),
            (self.tr("Hat"), r"$\hat{w}$"),
            (self.tr("Norm"), r"$\|w\|$"),
            (self.tr("On a line of its own"), r"$$f(x) = \operatorname{sign}(w \cdot x + b)$$"),
            (self.tr("Cases"), r"$$y = \begin{cases} +1 & s \ge 0 \\ -1 & s < 0 \end{cases}$$"),
            (self.tr("Aligned lines"), r"$$\begin{aligned} a &= b \\ &\le c \end{aligned}$$"),
        ):
            menu.addAction(title, partial(self._insert, latex))
        return menu

    def _list_values(self) -> None:
        """Beside each name stands what it is in the window now."""
        menu, now = self.values.menu(), self._live_values.now()
        menu.clear()
        for name, title in LIVE_VALUES.items():
            text = button_text(f"{translate(title)}\t{now.get(name, '')}")
            menu.addAction(text, partial(self._insert, rf"\val{{{name}}}"))

    def _insert(self, text: str) -> None:
        field = self.fields[[*NAMES].index(self.language)]
        field.insertPlainText(text)
        field.setFocus()

    def _follow_text(self) -> None:
        if any(has_live_values(field.toPlainText()) for field in self.fields):
            self._hint.setText(self.tr("The preview has the numbers that the window shows now."))
        else:
            self._hint.setText(self.tr("Write **bold**, and LaTeX between $ signs."))
        self._mark_faults()

    def _mark_faults(self) -> None:
        said = []
        for field, name in zip(self.fields, NAMES.values(), strict=True):
            text = field.toPlainText()
            faults = faults_in(text)
            field.setExtraSelections([_underline(field, text, fault) for fault in faults])
            for fault in faults[:1]:
                words, line = (
                    self.tr("{language}, line {line}: {fault}"),
                    text.count("\n", 0, fault.start) + 1,
                )
                said.append(fill(words, language=name, line=line, fault=spoken(fault.message)))
        self.fault.say("\n".join(said))


def _underline(field: TextBox, text: str, fault: Fault) -> QTextEdit.ExtraSelection:
    start, end = (len(text[:each].encode("utf-16-le")) // 2 for each in (fault.start, fault.end))
    cursor, style = field.textCursor(), QTextCharFormat()
    cursor.setPosition(start)
    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
    style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
    style.setUnderlineColor(QColor(theme().bad))
    style.setBackground(QColor(theme().highlight_fill))
    selection = QTextEdit.ExtraSelection()
    selection.cursor, selection.format = cursor, style
    return selection
