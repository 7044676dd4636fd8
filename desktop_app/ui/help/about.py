"""Help > About: the version, the data credits, and every licence."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import QDialog, QLabel, QListWidget, QWidget

from desktop_app import __version__
from desktop_app.assets import RESOURCES
from desktop_app.text.messages import fill
from desktop_app.ui.help.licences import notices
from desktop_app.ui.style import font
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.fields import Button, describe
from desktop_app.ui.widgets.layout import STRETCH, Label, column, row
from desktop_app.ui.widgets.text_boxes import TextBox


def show_about(parent: QWidget) -> "About":
    """Not modal, so that training goes on. Asked for twice, it comes to the front."""
    box = next((each for each in parent.findChildren(About) if each.isVisible()), None)
    box = box or About(parent)
    box.show()
    box.raise_()
    box.activateWindow()
    return box


class About(QDialog):
    """The About box, with a list of the parts and each one's licence."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("About Perceptron Lab"))
        em = theme().text
        self._notices = notices()

        picture = QLabel()
        icon = QIcon(str(RESOURCES / "icons" / "app.svg"))
        picture.setPixmap(icon.pixmap(QSize(4 * em, 4 * em), self.devicePixelRatio()))
        title = Label(fill(self.tr("Perceptron Lab {version}"), version=__version__))
        title.setFont(font(theme().formula, bold=True))
        terms = self.tr("Free software under the MIT licence: use it, copy it and hand it out.")
        heading = column(STRETCH, title, Label(terms, "muted", wrap=True), STRETCH, gap=2)
        credits = (
            self.tr("Iris flowers: measured by Edgar Anderson, published by R. A. Fisher (1936)."),
            self.tr("Fashion-MNIST: Han Xiao, Kashif Rasul and Roland Vollgraf, Zalando (2017)."),
            self.tr("MNIST: Yann LeCun, Corinna Cortes and Christopher Burges (CC BY-SA 3.0)."),
        )

        self.parts = QListWidget()
        self.parts.addItems([notice.name for notice in self._notices])
        self.parts.setFixedWidth(15 * em)
        self.parts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        describe(self.parts, self.tr("Parts"), self.tr("Choose a part to read its licence."))
        self.summary = Label(role="muted", wrap=True)
        self.text = TextBox(readOnly=True, tabChangesFocus=True)
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        fixed.setPixelSize(theme().small)
        self.text.setFont(fixed)
        describe(self.text, self.tr("Licence"), self.tr("The licence, in its authors' own words."))
        reading = column(self.summary, self.text, gap=4, grow=self.text)
        licences = row(self.parts, reading, grow=reading)
        close = Button(self.tr("Close"), self.tr("Close this window."), self.close)

        layout = column(
            row(picture, heading, gap=em, grow=heading),
            Label(self.tr("Data"), "heading"),
            Label("\n".join(credits), wrap=True),
            Label(self.tr("Licences"), "heading"),
            licences,
            row(STRETCH, close),
            grow=licences,
        )
        layout.setContentsMargins(em, em, em, em)
        self.setLayout(layout)
        self.resize(QSize(66 * em, 42 * em).boundedTo(self.screen().availableSize() * 0.9))
        self.parts.currentRowChanged.connect(self._show_licence)
        self.parts.setCurrentRow(0)

    def _show_licence(self, place: int) -> None:
        notice = self._notices[place]
        named = f"{notice.name} {notice.version}".strip()
        self.summary.setText(" · ".join(filter(None, (named, notice.licence))))
        self.text.setPlainText(notice.text)
