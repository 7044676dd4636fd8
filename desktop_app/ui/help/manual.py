"""Help > Manual: the pages in docs/, which are shipped with the program and need no network."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QWidget

from desktop_app.assets import RESOURCES
from desktop_app.text.messages import fill
from desktop_app.ui.style import font
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.dialogs import bring_up, fit_to_screen
from desktop_app.ui.widgets.fields import Button, describe
from desktop_app.ui.widgets.layout import Label, column, row
from desktop_app.ui.widgets.text_boxes import RichTextBox

DOCS = RESOURCES.parent / "docs"
_FIRST_PAGES = ("window", "tables", "assignments", "teaching", "homework", "images")
_FOR_MAINTAINERS = ("architecture", "packaging", "performance")  # reached only by links


def show_manual(parent: QWidget) -> "Manual":
    """Open the manual, or bring it to the front."""
    manual = next((each for each in parent.findChildren(Manual) if each.isVisible()), None)
    manual = manual or Manual(parent)
    bring_up(manual)
    return manual


def manual_pages() -> list[Path]:
    """The pages for users, in the order of reading."""
    pages = {path.stem: path for path in sorted(DOCS.glob("*.md"))}
    names = dict.fromkeys([*_FIRST_PAGES, *pages])
    return [pages[name] for name in names if name in pages and name not in _FOR_MAINTAINERS]


def anchor_of(heading: str) -> str:
    """The name by which a Markdown link points to a heading."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class Manual(QDialog):
    """A list of pages beside the open page, with a search through all of them."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Manual"))
        self._pages = manual_pages()
        self.page: Path | None = None

        self.contents = QListWidget()
        self.contents.addItems(
            [_read(page).partition("\n")[0].lstrip("# ") for page in self._pages]
        )
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setWordWrap(True)
        self.contents.setSpacing(2)
        describe(self.contents, self.tr("Pages"), self.tr("Choose a page of the manual."))
        self.search = QLineEdit(placeholderText=self.tr("Search"), clearButtonEnabled=True)
        describe(self.search, self.tr("Search"), self.tr("Press Enter to find the next place."))
        for widget in (self.contents, self.search):
            widget.setFixedWidth(theme().px(210))
        self.text = RichTextBox(openLinks=False)
        self.text.setAccessibleName(self.windowTitle())
        self.text.setFont(font(theme().text + 1))
        self.text.document().setDocumentMargin(theme().px(18))
        self.status = Label(role="muted")
        close = Button(self.tr("Close"), self.tr("Close this window."), self.close)
        close.setAutoDefault(False)  # Enter belongs to the search

        reading = row(column(self.search, self.contents), self.text, grow=self.text)
        layout = column(reading, row(self.status, close, grow=self.status), grow=reading)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)
        fit_to_screen(self, 1040, 700)
        self.contents.currentRowChanged.connect(self._choose)
        self.text.anchorClicked.connect(self._follow_link)
        self.search.returnPressed.connect(self._find_next)
        self.contents.setCurrentRow(0)

    def open_page(self, page: Path, anchor: str = "") -> None:
        self.page = page
        self.contents.blockSignals(True)
        self.contents.setCurrentRow(self._pages.index(page) if page in self._pages else -1)
        self.contents.blockSignals(False)
        document = self.text.document()
        if page.suffix == ".md":
            document.setMarkdown(_read(page))
            _lay_out(document)
        else:
            document.setPlainText(_read(page))
        self.text.moveCursor(QTextCursor.MoveOperation.Start)
        self.text.scrollToAnchor(anchor)
        self.status.setText(self.tr("This manual comes with the program, in English."))

    def _choose(self, place: int) -> None:
        if place >= 0:
            self.open_page(self._pages[place])

    def _follow_link(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
            return
        page = (DOCS / link.path()).resolve() if link.path() else self.page
        if page and page.is_file():
            self.open_page(page, link.fragment())
        else:
            self.status.setText(self.tr("That file comes only with the source code."))

    def _find_next(self) -> None:
        """Search on from the last find, then through the following pages, and round again."""
        words = self.search.text().strip()
        if not words or self.text.find(words):
            return
        after = self.contents.currentRow() + 1
        for page in self._pages[after:] + self._pages[:after]:
            probe = QTextDocument()
            probe.setMarkdown(_read(page))
            if not probe.find(words).isNull():
                self.open_page(page)
                self.text.find(words)
                return
        self.status.setText(fill(self.tr("“{words}” is not in the manual."), words=words))


def _read(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def _lay_out(document: QTextDocument) -> None:
    """Give headings their anchors, paragraphs some room, and tables the theme's thin lines."""
    block = document.begin()
    while block.isValid():
        cursor, spacing = QTextCursor(block), block.blockFormat()
        if spacing.headingLevel():
            spacing.setTopMargin(theme().px(18) if block.blockNumber() else 0)
            spacing.setBottomMargin(theme().px(6))
            cursor.setBlockFormat(spacing)
            anchor = QTextCharFormat()
            anchor.setAnchor(True)
            anchor.setAnchorNames([anchor_of(block.text())])
            cursor.movePosition(
                QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
            )
            cursor.mergeCharFormat(anchor)
        elif not (cursor.currentTable() or spacing.nonBreakableLines()):  # which is code
            spacing.setTopMargin(theme().px(3 if block.textList() else 8))
            spacing.setBottomMargin(theme().px(3 if block.textList() else 8))
            cursor.setBlockFormat(spacing)
        block = block.next()
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            look = table.format()
            look.setBorder(1)
            look.setBorderCollapse(True)
            look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            look.setBorderBrush(QColor(theme().border))
            look.setCellPadding(theme().px(4))
            look.setTopMargin(theme().px(6))
            look.setBottomMargin(theme().px(6))
            table.setFormat(look)
