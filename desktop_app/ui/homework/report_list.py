"""The report's items in a list, where they get their comments and are put in order."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import msgspec
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_app.course.homework.report import Picture, ReportItem, Table
from desktop_app.state.homework import replace_homework
from desktop_app.state.store import Store
from desktop_app.text.messages import fill
from desktop_app.text.storable import storable
from desktop_app.ui.homework.dialog import ScrolledList, small_button
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.fields import describe
from desktop_app.ui.widgets.layout import STRETCH, Label, column, row
from desktop_app.ui.widgets.text_boxes import TextBox

_PREVIEW = QSize(170, 120)
_PREVIEW_LINES, _PREVIEW_LETTERS, _MOST_SETTINGS_LETTERS = 7, 26, 240


class ItemBox(QWidget):
    """One item: a small view of it, its title, its settings and the student's comment."""

    edited = Signal()

    def __init__(self, item: ReportItem) -> None:
        super().__init__()
        self._item = item
        self.title, self.comment = QLineEdit(item.title), TextBox(item.comment)
        self.title.setCursorPosition(0)
        describe(self.title, self.tr("Title"), self.tr("The heading of this result in the PDF."))
        describe(self.comment, self.tr("Comment"), self.tr("It is printed under the result."))
        self.comment.setObjectName("words")
        self.comment.setPlaceholderText(self.tr("Your comment: what does this show?"))
        self.comment.setTabChangesFocus(True)
        self.comment.setFixedHeight(4 * self.fontMetrics().lineSpacing())
        self.title.textEdited.connect(self.edited)
        self.comment.textChanged.connect(self.edited)
        self.up = small_button("arrow-up", self.tr("Move up"))
        self.down = small_button("arrow-down", self.tr("Move down"))
        self.remove = small_button("delete-outline", self.tr("Remove"))
        settings = " · ".join(item.settings)
        if len(settings) > _MOST_SETTINGS_LETTERS:
            settings = settings[:_MOST_SETTINGS_LETTERS] + "…"
        top = row(self.title, self.up, self.down, self.remove, gap=4, grow=self.title)
        details = column(top, Label(settings, "small", wrap=True), self.comment, STRETCH, gap=4)
        self.setLayout(row(column(self._preview(), STRETCH), details, grow=details))

    @property
    def item(self) -> ReportItem:
        title = self.title.text() if self.title.isModified() else self._item.title
        comment = self.comment.toPlainText()
        return msgspec.structs.replace(self._item, title=storable(title), comment=storable(comment))

    def _preview(self) -> Label:
        """The first picture, or else the size of each table and the first lines of text."""
        label, parts = Label(role="small"), self._item.parts
        label.setFixedSize(_PREVIEW * theme().scale)
        label.setAlignment(Qt.AlignmentFlag.AlignTop)
        lines: list[str] = []
        for part in parts:
            if isinstance(part, Picture):
                picture = QPixmap()
                picture.loadFromData(part.png)
                ratio = self.devicePixelRatioF()
                fitting = Qt.AspectRatioMode.KeepAspectRatio
                smoothly = Qt.TransformationMode.SmoothTransformation
                small = picture.scaled(label.size() * ratio, fitting, smoothly)
                small.setDevicePixelRatio(ratio)
                label.setPixmap(small)
                return label
            if isinstance(part, Table):
                size = self.tr("Table: {rows:row|rows} × {columns:column|columns}")
                lines.append(fill(size, rows=len(part.rows), columns=len(part.header)))
            else:
                lines += part.text.splitlines()
        label.setText("\n".join(line[:_PREVIEW_LETTERS] for line in lines[:_PREVIEW_LINES]))
        return label


class ReportList(ScrolledList):
    """Shows the project's report, and sends each change to the store."""

    removed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._shown: tuple[ReportItem, ...] | None = None
        self.boxes: list[ItemBox] = []
        store.homework_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        report = self._store.project.homework.report
        if report == self._shown:
            return
        self._shown, self.boxes = report, [ItemBox(item) for item in report]
        for place, box in enumerate(self.boxes):
            box.up.setEnabled(place > 0)
            box.down.setEnabled(place < len(report) - 1)
            box.edited.connect(self._keep_typing)
            box.up.clicked.connect(partial(self._swap, place - 1))
            box.down.clicked.connect(partial(self._swap, place))
            box.remove.clicked.connect(partial(self._remove, place))
        hint = self.tr(
            "Your report is empty. Rest the pointer on any plot or table in the main window, and "
            "press “Add to report”."
        )
        self.show_widgets(self.boxes or [Label(hint, "muted", wrap=True)])

    def _keep_typing(self) -> None:
        self._shown = tuple(box.item for box in self.boxes)  # so that the boxes are left alone
        self._set(self.tr("Write a comment"), self._shown, self.sender())

    def _swap(self, first: int, *_: object) -> None:
        items = list(self._store.project.homework.report)
        items.insert(first, items.pop(first + 1))
        self._set(self.tr("Reorder the report"), items)

    def _remove(self, place: int, *_: object) -> None:
        items = list(self._store.project.homework.report)
        del items[place]
        self._set(self.tr("Remove from the report"), items)
        self.removed.emit()

    def _set(self, title: str, items: Sequence[ReportItem], gesture: object = None) -> None:
        homework = replace(self._store.project.homework, report=tuple(items))
        replace_homework(self._store, title, homework, gesture)
