"""The present model as a PyTorch script."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from desktop_app.state.images.edits import ImageEdits
from desktop_app.state.images.gallery import Gallery
from desktop_app.state.images.player import ImageSnapshot
from desktop_app.state.images.session import ImagesSession
from desktop_app.text.image_sentences import ImageSay
from desktop_app.text.messages import QT_TRANSLATE_NOOP
from desktop_app.ui.images.view import ImageView
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.fields import Button
from desktop_app.ui.widgets.layout import Label, column, hidden_when_presenting, row
from desktop_app.ui.widgets.python_code import PythonHighlighter, code_family
from desktop_app.ui.widgets.text_boxes import TextBox
from desktop_app.vision.script import write_script


class CodeView(ImageView):
    """The script, to read and to copy."""

    key = "code"
    title = QT_TRANSLATE_NOOP("Lab", "Code")
    hint = QT_TRANSLATE_NOOP(
        "Lab", "This model from scratch in PyTorch, with every tensor's shape."
    )

    def __init__(self, session: ImagesSession, edits: ImageEdits) -> None:
        super().__init__(session, edits)
        self._shown: object = None
        self.text = TextBox(readOnly=True)
        self.text.setAccessibleName(self.tr("Code"))
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._colours = PythonHighlighter(self.text.document())
        family = code_family()
        self.text.setStyleSheet(
            f'QPlainTextEdit {{ font: {theme().small + 1}px "{family}"; border: none; }}'
        )
        about = Label(
            self.tr("It follows the settings, and runs as it stands."), "muted", wrap=True
        )
        copy = Button(
            self.tr("Copy"), self.tr("Copy the whole script to the clipboard."), self._copy
        )
        self.set_content(
            column(hidden_when_presenting(row(about, copy, grow=about)), self.text, grow=self.text)
        )

    def refresh(self, gallery: Gallery, snapshot: ImageSnapshot) -> None:
        settings, data, bar = snapshot.settings, gallery.data, self.text.verticalScrollBar()
        if (gallery, settings) == self._shown:
            return
        self._shown = gallery, settings
        start = "w, b =" if settings.is_perceptron else "W1 ="  # past the reading of files
        line, same_model = bar.value(), start in self.text.toPlainText()
        self.text.setPlainText(write_script(settings, data.origin, len(data.train), len(data.test)))
        bar.setValue(line if same_model else self.text.document().find(start).blockNumber())

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.text.toPlainText())
        self.session.say(ImageSay.CODE_COPIED())
