"""Everything in a window that is not a view, and so outlives a change of language or theme."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from desktop_app.ui.export.exporter import Exporter
from desktop_app.ui.filing.files import Files
from desktop_app.ui.filing.importer import Importer
from desktop_app.ui.filing.recovery import Recovery
from desktop_app.ui.lab import Lab
from desktop_app.ui.lessons.course import Course
from desktop_app.ui.lessons.shelf import Shelf
from desktop_app.ui.notes import Notes
from desktop_app.ui.preferences import Preferences
from desktop_app.ui.presenter.mode import Presenter


class Services:
    def __init__(self, window: QWidget, home: Path) -> None:
        self.home = home
        self.preferences = Preferences(home / "preferences.ini", window)
        self.notes = Notes(window)
        self.lab = Lab(window)
        self.course = Course(self.lab)
        self.shelf = Shelf(self.lab, self.course)
        self.importer = Importer(self.lab.points, self.notes)
        self.files = Files(window, self.lab, self.course, self.importer, self.preferences)
        self.exporter = Exporter(window, self.lab, self.notes, self.files)
        self.recovery = Recovery(home / "autosave", self.lab, self.course, self.files, self.notes)
        self.presenter = Presenter(window, self.preferences)

    def close(self, *, keep: bool) -> None:
        self.importer.cancel()
        self.recovery.close(keep=keep)
        self.lab.close()
