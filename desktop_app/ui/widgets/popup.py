"""A small editor that opens beside what it edits, and does not stop training."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QWidget

from desktop_app.ui.widgets.fields import Field
from desktop_app.ui.widgets.layout import row


def pop_up(parent: QWidget, at: QPoint, field: Field, *widgets: QWidget) -> QFrame:
    """`widgets` include `field`, which gets the focus. Enter or a click outside closes it."""
    popup = QFrame(parent, Qt.WindowType.Popup)
    popup.setObjectName("card")
    popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    layout = row(*widgets)
    layout.setContentsMargins(8, 6, 8, 6)
    popup.setLayout(layout)
    popup.adjustSize()
    spot, window = parent.mapToGlobal(at), parent.window().geometry()
    spot.setX(min(spot.x(), window.right() - popup.width() - 8))
    popup.move(spot)
    field.returnPressed.connect(popup.close)
    popup.show()
    field.setFocus()
    field.selectAll()
    return popup
