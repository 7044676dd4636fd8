"""Typing a text in English, in Chinese, or in both."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_app.course.scenes import Words
from desktop_app.ui.language import NAMES
from desktop_app.ui.widgets.fields import describe
from desktop_app.ui.widgets.layout import row
from desktop_app.ui.widgets.text_boxes import TextBox


class WordsBox(QWidget):
    """A field for each language, side by side."""

    typed = Signal(object)  # Words

    def __init__(self, name: str, *, long: bool = False) -> None:
        super().__init__()
        self.fields: list[QLineEdit | TextBox] = []
        self._showing = False
        for language in NAMES.values():
            field = TextBox(tabChangesFocus=True) if long else QLineEdit()
            field.setObjectName("words")
            field.setPlaceholderText(language)
            hint = self.tr("One language is enough: it is then shown in both.")
            describe(field, f"{name} ({language})", hint)
            field.textChanged.connect(self._announce)
            self.fields.append(field)
        self.setLayout(row(*self.fields, gap=6))

    @property
    def words(self) -> Words:
        return Words(
            *(f.text() if isinstance(f, QLineEdit) else f.toPlainText() for f in self.fields)
        )

    def show_words(self, words: Words) -> None:
        if words != self.words:  # or the cursor would jump
            self._showing = True
            for field, text in zip(self.fields, (words.en, words.zh), strict=True):
                (field.setText if isinstance(field, QLineEdit) else field.setPlainText)(text)
            self._showing = False

    def _announce(self) -> None:
        if not self._showing:
            self.typed.emit(self.words)
