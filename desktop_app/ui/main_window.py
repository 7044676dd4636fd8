"""The window: its menus, its title and its closing."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QMainWindow, QMenu, QMessageBox, QStackedWidget

from desktop_app import __version__
from desktop_app.text.messages import fill
from desktop_app.training.presets import opening_document
from desktop_app.ui.actions import action
from desktop_app.ui.experiments.workspace import ExperimentsWorkspace
from desktop_app.ui.file_actions import FileActions
from desktop_app.ui.images.workspace import ImagesWorkspace
from desktop_app.ui.points.session import Session
from desktop_app.ui.points.workspace import PointsWorkspace
from desktop_app.ui.widgets.fields import Segments
from desktop_app.ui.widgets.layout import column, holding, row

NAME = "Perceptron Lab"
_POINTS, _IMAGES, _EXPERIMENTS = range(3)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.session = Session(opening_document(), self)
        self.workspace = PointsWorkspace(self.session)
        # These two are built on first use, so that the window opens quickly and without torch.
        self.images: ImagesWorkspace | None = None
        self.experiments: ExperimentsWorkspace | None = None
        self.files = FileActions(self, self.session)
        self._build_frame()
        self.setMinimumSize(1000, 600)
        self.setAcceptDrops(True)
        self._build_menus()
        self.files.changed.connect(self._show_title)
        self._show_title()
        self.workspace.canvas.setFocus()
        self.session.start()

    def _build_frame(self) -> None:
        self.switch = Segments()
        self.switch.add(self.tr("Points"), self.tr("Draw points and watch one model learn them."))
        self.switch.add(self.tr("Images"), self.tr("Train on Fashion-MNIST or your own pictures."))
        self.switch.add(
            self.tr("Experiments"), self.tr("Make hundreds of runs and see their spread.")
        )
        self.switch.show_current(_POINTS)
        self.switch.chosen.connect(self._show_workspace)
        self._controls, self._workspaces = QStackedWidget(), QStackedWidget()
        self._controls.addWidget(self.workspace.controls)
        self._workspaces.addWidget(self.workspace)
        top_bar = QFrame()
        top_bar.setObjectName("topBar")
        top_bar.setLayout(row(self.switch, self._controls, gap=6, grow=self._controls))
        top_bar.setContentsMargins(8, 4, 8, 8)
        self._frame = holding(column(top_bar, self._workspaces, gap=0, grow=self._workspaces))
        self.setCentralWidget(self._frame)
        # A click anywhere else takes the keyboard back from a text field.
        self._frame.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.session.project_opened.connect(self._show_points)
        self.session.notice_changed.connect(self._follow_notice)

    def _workspace_at(self, place: int) -> PointsWorkspace | ImagesWorkspace | ExperimentsWorkspace:
        if place == _IMAGES:
            self.images = self.images or ImagesWorkspace(self.session.jobs)
            return self.images
        if place == _EXPERIMENTS and self.experiments is None:
            self.experiments = ExperimentsWorkspace(self.session)
            self.experiments.run_opened.connect(self._show_points)
        if place == _EXPERIMENTS and self.experiments:
            self.experiments.setup.refresh()  # the canvas may have changed meanwhile
            return self.experiments
        return self.workspace

    def _show_workspace(self, place: int) -> None:
        """Training that goes out of sight is paused."""
        for own, session in (
            (_POINTS, self.session),
            (_IMAGES, self.images and self.images.session),
        ):
            if own != place and session and session.playing:
                session.toggle_training()
        shown = self._workspace_at(place)
        self.switch.show_current(place)
        for stack, page in ((self._controls, shown.controls), (self._workspaces, shown)):
            if stack.indexOf(page) < 0:
                stack.addWidget(page)
            stack.setCurrentWidget(page)
        for menu in self._points_menus:  # which also silences their shortcuts
            menu.menuAction().setEnabled(place == _POINTS)
        self._frame.setFocus()

    def _show_points(self) -> None:
        self._show_workspace(_POINTS)

    def _follow_notice(self) -> None:
        """What is said about opening and saving stands under the canvas, so that has to be seen."""
        if self.session.notice and self.switch.current != _POINTS:
            self._show_points()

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
                space.transport.buttons.commands[::-1],
                [space.model_card.new_seed, space.data_card.resample],
            ],
            self.tr("&Help"): [[about]],
        }
        built: list[QMenu] = []
        for title, groups in menus.items():
            menu = self.menuBar().addMenu(title)
            for group in groups:
                menu.addActions(group)
                menu.addSeparator()
            built.append(menu)
        self._points_menus = built[1:-1]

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
            "Fashion-MNIST: Han Xiao, Kashif Rasul and Roland Vollgraf, Zalando SE.\n"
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
        if self.images:
            self.images.session.close()
        self.session.close()
