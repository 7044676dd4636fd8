"""The window: its menus, its title and its closing."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMessageBox

from desktop_app import __version__
from desktop_app.text.messages import fill
from desktop_app.training.presets import opening_document
from desktop_app.ui.actions import action
from desktop_app.ui.file_actions import FileActions
from desktop_app.ui.points.session import Session
from desktop_app.ui.points.workspace import Workspace

NAME = "Perceptron Lab"


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.session = Session(opening_document(), self)
        self.workspace = Workspace(self.session)
        self.files = FileActions(self, self.session)
        self.setCentralWidget(self.workspace)
        self.setMinimumSize(980, 600)
        self.setAcceptDrops(True)
        self._build_menus()
        self.files.changed.connect(self._show_title)
        self._show_title()
        self.workspace.canvas.setFocus()
        self.session.start()

    def _build_menus(self) -> None:
        files, stack, space = self.files, self.session.undo_stack, self.workspace
        bar, classes = space.canvas_bar, space.canvas_bar.classes
        self.undo = stack.createUndoAction(self, self.tr("&Undo"))
        self.undo.setShortcut(QKeySequence("Ctrl+Z"))
        self.redo = stack.createRedoAction(self, self.tr("&Redo"))
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        leave = action(self, self.tr("&Quit"), "", self.close, ["Ctrl+Q"])
        about = action(self, self.tr("&About"), "", self._about)
        menus: dict[str, list[list[QAction]]] = {
            self.tr("&File"): [[files.new, files.open], [files.save, files.save_as], [leave]],
            self.tr("&Edit"): [
                [self.undo, self.redo],
                [bar.select_all, bar.select_none, bar.erase, bar.clear],
                [classes.add, classes.rename, classes.remove],
            ],
            self.tr("&View"): [
                [bar.fit, bar.zoom_in, bar.zoom_out],
                [bar.snap, space.show_settings, space.compare],
            ],
            self.tr("&Train"): [
                space.transport.commands[::-1],
                [space.model_card.new_seed, space.data_card.resample],
            ],
            self.tr("&Help"): [[about]],
        }
        for title, groups in menus.items():
            menu = self.menuBar().addMenu(title)
            for group in groups:
                menu.addActions(group)
                menu.addSeparator()

    def _show_title(self) -> None:
        source = self.session.document.source
        name = (
            self.files.path.name if self.files.path else source if isinstance(source, str) else ""
        )
        name = name or (self.tr("untitled") if self.files.unsaved else "")
        self.setWindowTitle(f"{name}{'*' * self.files.unsaved} – {NAME}" if name else NAME)

    def _about(self) -> None:
        text = self.tr(
            "Perceptron Lab {version}\n\nFree software under the MIT licence.\n"
            "Iris data: Edgar Anderson and R. A. Fisher (1936).\n"
            "Fonts: Inter and STIX, under the SIL Open Font License."
        )
        box = QMessageBox(
            QMessageBox.Icon.NoIcon, NAME, fill(text, version=__version__), parent=self
        )
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setModal(False)
        box.show()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        url = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self.files.open_path(Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_discard():
            event.ignore()
            return
        self.hide()  # at once, even if a first compilation makes the worker slow to stop
        self.session.close()
