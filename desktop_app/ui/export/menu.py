"""File > Export, and the menu of a right click on a picture or a table."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from desktop_app.course.homework.report import ADD_TO_REPORT
from desktop_app.files.exports.script_syntax import Library
from desktop_app.text.messages import fill
from desktop_app.ui.export.exporter import Exporter, PictureFormat
from desktop_app.ui.export.finding import picture_around, pictures_in, result_around, results_in
from desktop_app.ui.export.report.adding import ADD_HINT, add_widget
from desktop_app.ui.points.canvas import Canvas
from desktop_app.ui.widgets.tables import ResultTable
from desktop_app.ui.words import button_text, tip, translate


class ExportMenu(QMenu):
    """The Export menu. It is filled as it opens, with what the workspace then shows."""

    def __init__(self, exporter: Exporter, parent: QWidget) -> None:
        super().__init__(parent)
        self._exporter = exporter
        self.setTitle(self.tr("&Export"))
        self.setToolTipsVisible(True)
        self.aboutToShow.connect(self._fill)
        self._fill_with_files()  # macOS does not open an empty menu
        exporter.window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Open the menu of a right click, except on a canvas, where a right click draws."""
        if not isinstance(event, QContextMenuEvent):
            return False
        window = self._exporter.window
        under = window.childAt(window.mapFromGlobal(event.globalPos()))
        result = result_around(under)
        if under is None or result is None or isinstance(under.parentWidget(), Canvas):
            return False
        # Qt sends no Leave as a menu opens, so an export would mark what the pointer was on.
        for widget in (result, *result.findChildren(QWidget)):
            QApplication.sendEvent(widget, QEvent(QEvent.Type.Leave))
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._fill_for(menu, result)
        menu.popup(event.globalPos())
        return True

    def _fill(self) -> None:
        self.clear()
        for old in self.findChildren(QMenu):
            old.deleteLater()
        for name, picture in pictures_in(self._exporter.window).items():
            self._fill_for(self.addMenu(button_text(name)), picture)
        for name, table in results_in(self._exporter.window).items():
            if isinstance(table, ResultTable):
                self._fill_for(self.addMenu(button_text(name)), table)
        self.addSeparator()
        self._fill_with_files()

    def _fill_for(self, menu: QMenu, picture: QWidget) -> None:
        hints = {
            "PNG": self.tr("Pixels, sharp on any slide."),
            "SVG": self.tr("Lines and text that a drawing program can edit."),
            "PDF": self.tr("Lines and text with their fonts, for LaTeX and for print."),
        }
        menu.setToolTipsVisible(True)
        keep = partial(add_widget, self._exporter.lab, picture)
        _add(menu, translate(ADD_TO_REPORT), translate(ADD_HINT), keep)
        if isinstance(picture, ResultTable):
            hint = self.tr("The table as it is shown, for a spreadsheet.")
            save_table = partial(self._exporter.save_table, picture)
            _add(menu, fill(self.tr("Save as {kind}…"), kind="CSV"), hint, save_table)
        if picture_around(picture) is None:  # a table
            return
        copy = partial(self._exporter.copy_picture, picture)
        _add(menu, self.tr("Copy picture"), self.tr("To paste into a slide."), copy)
        for kind in get_args(PictureFormat):
            save = partial(self._exporter.save_picture, picture, kind)
            _add(menu, fill(self.tr("Save as {kind}…"), kind=kind), hints[kind], save)

    def _fill_with_files(self) -> None:
        exporter = self._exporter
        entries: dict[str, list[tuple[str, str, Callable[[], None]]]] = {
            "points": [
                (
                    self.tr("Run as animated GIF…"),
                    self.tr("The canvas from the start of this run to as far as it has come."),
                    exporter.save_animation,
                ),
                (
                    self.tr("Points as CSV…"),
                    self.tr("For a spreadsheet. The file opens here again unchanged."),
                    exporter.save_points,
                ),
                (
                    self.tr("Metrics as CSV…"),
                    self.tr("The numbers behind the curves, for a spreadsheet."),
                    exporter.save_metrics,
                ),
                (
                    self.tr("Model as NumPy script…"),
                    self.tr("A short program that predicts as this model does now."),
                    partial(exporter.save_model, Library.NUMPY),
                ),
                (
                    self.tr("Model as PyTorch script…"),
                    self.tr("A short program that predicts as this model does now."),
                    partial(exporter.save_model, Library.PYTORCH),
                ),
            ],
            "images": [
                (
                    self.tr("Metrics as CSV…"),
                    self.tr("Each epoch of this run and the ticked ones, for a spreadsheet."),
                    exporter.save_epochs,
                ),
                (
                    self.tr("Runs as CSV…"),
                    self.tr("Save every run for a spreadsheet."),
                    exporter.save_image_runs,
                ),
                (
                    self.tr("Model as PyTorch script…"),
                    self.tr("A program that trains this model from scratch."),
                    exporter.save_image_script,
                ),
            ],
            "experiments": [
                (
                    self.tr("Runs as CSV…"),
                    self.tr("Save every run for a spreadsheet."),
                    exporter.save_runs,
                )
            ],
        }
        for entry in entries[exporter.lab.active.name]:
            _add(self, *entry)


def _add(menu: QMenu, text: str, hint: str, run: Callable[[], None]) -> None:
    entry = menu.addAction(text)
    entry.setToolTip(tip(hint))
    entry.triggered.connect(lambda: run())
