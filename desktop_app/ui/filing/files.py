"""New, open and save, and whether there is work to lose."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from desktop_app.files.project import SUFFIX, Project, is_project, load_project, save_project
from desktop_app.text.messages import InputError
from desktop_app.text.window_sentences import WindowSay
from desktop_app.training.presets import blank_document
from desktop_app.training.scenes import Lesson
from desktop_app.training.view import View
from desktop_app.ui.filing.importer import Importer
from desktop_app.ui.lab import Lab
from desktop_app.ui.lessons.course import Course
from desktop_app.ui.preferences import Preferences
from desktop_app.ui.widgets.dialogs import ask_where_to_save

_TABLES = "*.csv *.tsv *.txt *.data *.dat *.tab *.arff *.xlsx *.xls"

_Stamp = tuple[int, int] | None


def _stamp_of(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


class Files(QObject):
    changed = Signal()  # the file's name, or whether there is unsaved work

    def __init__(
        self, window: QWidget, lab: Lab, course: Course, importer: Importer, saved: Preferences
    ) -> None:
        super().__init__(window)
        self._window, self._lab, self._course = window, lab, course
        self._importer, self._preferences = importer, saved
        self.path: Path | None = None
        self._request: object = None
        self._stamp: _Stamp = None  # of the file, as this window last read or wrote it
        self._count_as_saved()
        lab.points.own_undo_stack.cleanChanged.connect(self.changed)
        lab.points.document_changed.connect(self._follow_document)
        lab.progressed.connect(self._follow_training)
        lab.points.homework_changed.connect(self.changed)
        course.changed.connect(self.changed)
        importer.arriving.connect(course.leave)
        importer.taken.connect(self._follow_import)

    @property
    def unsaved(self) -> bool:
        """Trying out the built-in sets, or playing with a scene, is no work to be asked about."""
        edited = self._is_own and not self._lab.points.own_undo_stack.isClean()
        return edited or self._work() != self._saved_work

    def _work(self) -> tuple[object, ...]:
        """All that is worth keeping and that the undo stack knows nothing of."""
        course = self._course
        state = course.aside or self._lab.state()
        ticks = state.history.head.ticks if state.history and self.path else 0
        runs = (state.images.record, *state.images.pins) if state.images else ()
        return (
            course.own,
            [each.state.document for each in course.edited],
            self._lab.points.homework.work,
            ticks,
            [run.epochs for run in runs if run and run.epochs],
        )

    def _count_as_saved(self) -> None:
        self._saved_work: tuple[object, ...] | None = self._work()
        self._is_own = self.path is not None  # or points have been drawn, though now replaced
        self._lab.points.own_undo_stack.setClean()
        self._was_unsaved = False
        self.changed.emit()

    def _follow_document(self) -> None:
        session = self._lab.points
        self._is_own |= not session.in_scene and bool(session.document.points.drawn.any())
        self.changed.emit()

    def _follow_training(self) -> None:
        was, self._was_unsaved = self._was_unsaved, self.unsaved
        if was != self._was_unsaved:
            self.changed.emit()

    @property
    def folder(self) -> Path:
        recent = self._preferences.recent_files
        return recent[0].parent if recent else Path()

    def may_discard(self) -> bool:
        if not self.unsaved:
            return True
        choices = QMessageBox.StandardButton
        answer = QMessageBox.question(
            self._window,
            self.tr("Unsaved work"),
            self.tr("Save your work first?"),
            choices.Save | choices.Discard | choices.Cancel,
            choices.Save,
        )
        return self.save() if answer == choices.Save else answer == choices.Discard

    def new(self) -> None:
        self._request = None
        self._importer.cancel()
        self.replace(Project(blank_document(), None, View()), None)

    def ask_to_open(self) -> None:
        kinds = self.tr("Projects and tables") + f" (*{SUFFIX} {_TABLES});;"
        kinds += self.tr("All files") + " (*)"
        name, _ = QFileDialog.getOpenFileName(
            self._window, self.tr("Open"), str(self.folder), kinds
        )
        if name:
            self.open_path(Path(name))

    def open_path(self, path: Path) -> None:
        """Read it in the background. The present work stays until the file has proved sound."""
        self._request = object()
        self._importer.cancel()
        if not is_project(path):
            self._importer.bring(path)
            return
        self._lab.say(WindowSay.READING(name=path.name))
        opened = partial(self._open, self._request, path, _stamp_of(path))
        self._lab.points.jobs.start(partial(load_project, path), opened)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def take(self, brought: QMimeData) -> None:
        """Cells from a spreadsheet, or a file from the file manager."""
        if files := [url for url in brought.urls() if url.isLocalFile()]:
            self.open_path(Path(files[0].toLocalFile()))
        elif (text := brought.text()).strip():
            self._request = None
            self._importer.bring(text)
        else:
            self._lab.say(WindowSay.NO_CELLS())

    def replace(self, project: Project, path: Path | None, *, saved: bool = True) -> bool:
        if not self.may_discard():
            return False
        self._adopt(project, path, None)
        if not saved:
            self._saved_work = None
            self.changed.emit()
        return True

    def _adopt(self, project: Project, path: Path | None, stamp: _Stamp) -> None:
        self.path, self._stamp = path, stamp
        self._course.open(project)
        self._count_as_saved()

    def save(self) -> bool:
        if self.path is None:
            return self.save_as()
        if _stamp_of(self.path) in (None, self._stamp):
            return self.save_to(self.path)
        choices = QMessageBox.StandardButton
        answer = QMessageBox.question(
            self._window,
            self.tr("Save the project"),
            self.tr("The file may have been changed from another window. Replace it anyway?"),
            choices.Yes | choices.No | choices.Cancel,
            choices.No,
        )
        return (
            self.save_to(self.path)
            if answer == choices.Yes
            else answer == choices.No and self.save_as()
        )

    def save_as(self) -> bool:
        name = self.path.stem if self.path else self.tr("untitled")
        path = self._ask_for_name(self.tr("Save the project"), name)
        return path is not None and self.save_to(path)

    def save_to(self, path: Path) -> bool:
        if not self._write(path, self._course.project()):
            return False
        self.path, self._stamp = path, _stamp_of(path)
        self._count_as_saved()
        return True

    def share(self, lesson: Lesson, name: str) -> None:
        """As a file that opens beside the work of whoever is given it."""
        if path := self._ask_for_name(self.tr("Export the scenes"), name):
            if self.path and path.resolve() == self.path.resolve():
                self._lab.say(WindowSay.IS_THE_PROJECT(name=path.name))
            else:
                self._write(path, Project.of_lesson(lesson))

    def _ask_for_name(self, title: str, name: str) -> Path | None:
        suggested = self.folder / (name + SUFFIX)
        return ask_where_to_save(self._window, title, self.tr("Projects"), suggested)

    def _write(self, path: Path, project: Project) -> bool:
        try:
            save_project(path, project)
        except InputError as error:
            self._lab.say(error.message)
            return False
        self._preferences.remember(path)
        self._lab.say(WindowSay.SAVED(name=path.name))
        return True

    def _open(self, request: object, path: Path, stamp: _Stamp, project: Project) -> None:
        if request is not self._request:
            return
        self._lab.say(None)
        self._preferences.remember(path)
        if lesson := project.lone_lesson:
            self._course.received[path.resolve()] = lesson
            self._course.visit(lesson)
        elif not self.may_discard():
            return
        elif stamp != self._stamp == _stamp_of(path):
            return  # the prompt has saved to this very file, so the window is newer than `project`
        else:
            self._adopt(project, path, stamp)

    def _follow_import(self) -> None:
        if self._importer.last and isinstance(path := self._importer.last[0], Path):
            self._preferences.remember(path)
        self.path = None  # so that Save cannot overwrite the project that was open before
        self.changed.emit()
