"""A plot whose items can be pointed at and clicked, with the mouse or the keyboard."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from desktop_app.ui.plane.plot_view import PlotView
from desktop_app.ui.widgets.key_pointer import KeyPointer


class ClickablePlot(PlotView):
    """Follows the pointer over a plot's items, which a subclass draws and finds by their index."""

    hover_changed = Signal()
    clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__("")
        self.viewport().setMouseTracking(True)
        KeyPointer(self)
        self.hovered: int | None = None

    def index_at(self, at: QPointF) -> int | None:
        """The item at a place in the viewport, if there is one."""
        raise NotImplementedError

    def set_hovered(self, index: int | None) -> None:
        if index == self.hovered:
            return
        self.hovered = index
        cursor = Qt.CursorShape.ArrowCursor if index is None else Qt.CursorShape.PointingHandCursor
        self.viewport().setCursor(cursor)
        self.viewport().update()
        self.hover_changed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.set_hovered(self.index_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.set_hovered(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.index_at(event.position())
        if index is not None and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(index)
