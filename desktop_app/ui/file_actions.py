"""New, open and save."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from desktop_app.files.project import SUFFIX, Project, is_project, load_project, save_project
from desktop_app.files.tables import Imported, read_table, to_points
from desktop_app.text.messages import InputError
from desktop_app.text.window_sentences import WindowSay
from desktop_app.training.presets import blank_document, with_points_from
from desktop_app.training.view import View
from desktop_app.ui.actions import action
from desktop_app.ui.points.session import Session
from desktop_app.ui.widgets.dialogs import ask_where_to_save

_TABLES = "*.csv *.tsv *.txt *.data *.dat *.tab *.arff *.xlsx *.xls"


class FileActions(QObject):
    changed = Signal()  # the file's name, or whether there is unsaved work

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self.path: Path | None = None
        self._folder = Path()
        self._request: object = None
        self.new = action(window, self.tr("&New"), "", self._new, ["Ctrl+N"])
        self.open = action(window, self.tr("&Open…"), "", self._ask_to_open, ["Ctrl+O"])
        self.save = action(window, self.tr("&Save"), "", self._save, ["Ctrl+S"])
        self.save_as = action(window, self.tr("Save &as…"), "", self._save_as, ["Ctrl+Shift+S"])
        session.undo_stack.cleanChanged.connect(self.changed)
        session.document_changed.connect(self.changed)

    @property
    def unsaved(self) -> bool:
        """Trying out the built-in sets is no work to be asked about."""
        session = self._session
        own = self.path is not None or bool(session.document.points.drawn.any())
        return own and not session.undo_stack.isClean()

    def may_discard(self) -> bool:
        if not self.unsaved:
            return True
        choices = QMessageBox.StandardButton
        answer = QMessageBox.question(
            self._window,
            self.tr("Unsaved work"),
            self.tr("Save your points and settings first?"),
            choices.Save | choices.Discard | choices.Cancel,
            choices.Save,
        )
        return self._save() if answer == choices.Save else answer == choices.Discard

    def open_path(self, path: Path) -> None:
        """Read it in the background. The present work stays until the file has proved sound."""
        self._folder, self._request = path.parent, object()
        self._session.say(WindowSay.READING(name=path.name))
        self._session.jobs.start(
            partial(self._read, path), partial(self._take, self._request, path)
        )

    def save_to(self, path: Path) -> bool:
        try:
            save_project(path, self._session.project())
        except InputError as error:
            self._session.say(error.message)
            return False
        self.path, self._folder = path, path.parent
        self._session.undo_stack.setClean()
        self._session.say(WindowSay.SAVED(name=path.name))
        self.changed.emit()
        return True

    def _read(self, path: Path) -> Project | Imported:
        if is_project(path):
            return load_project(path)
        return to_points(read_table(path, self._session.jobs.stop_if_closed))

    def _take(self, request: object, path: Path, content: Project | Imported) -> None:
        session = self._session
        if request is not self._request:
            return
        session.say(None)
        if isinstance(content, Project):
            self._replace(content, path)
            return
        points, replaced = content.points, int(session.document.points.drawn.sum())
        session.edit(self.tr("Open a table"), lambda old: with_points_from(old, points, path.name))
        session.reset()
        session.set_view(bounds=None)
        self.path = None  # so that Save cannot overwrite the project that was open before
        self.changed.emit()
        said = WindowSay.OPENED_TABLE(name=path.name, rows=len(points), label=points.label)
        for note in (*content.notes, *[WindowSay.DRAWN_REPLACED(count=replaced)] * bool(replaced)):
            said = WindowSay.BOTH(first=said, second=note)
        session.say(said)

    def _replace(self, project: Project, path: Path | None) -> None:
        if self.may_discard():
            self.path = path
            self._session.open(project)

    def _new(self) -> None:
        self._request = None
        self._replace(Project(blank_document(), None, View()), None)

    def _ask_to_open(self) -> None:
        kinds = (
            self.tr("Projects and tables")
            + f" (*{SUFFIX} {_TABLES});;"
            + self.tr("All files")
            + " (*)"
        )
        name, _ = QFileDialog.getOpenFileName(
            self._window, self.tr("Open"), str(self._folder), kinds
        )
        if name:
            self.open_path(Path(name))

    def _save(self) -> bool:
        return self.save_to(self.path) if self.path else self._save_as()

    def _save_as(self) -> bool:
        name = (self.path.stem if self.path else self.tr("untitled")) + SUFFIX
        title, kind = self.tr("Save the project"), self.tr("Projects")
        path = ask_where_to_save(self._window, title, kind, self._folder / name)
        return path is not None and self.save_to(path)
