"""Controls that tell only of the user's changes, and that the mouse wheel leaves alone."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QAction, QIcon, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSlider,
    QStyledItemDelegate,
    QToolButton,
    QWidget,
)

from desktop_app.ui.widgets.layout import empty, row
from desktop_app.ui.words import button_text, tip


def describe(widget: QWidget, name: str, hint: str) -> None:
    widget.setAccessibleName(name)
    widget.setToolTip(tip(hint))


class Button(QPushButton):
    def __init__(self, text: str, hint: str, pressed: Callable[[], object] | None = None) -> None:
        super().__init__(text)
        self.setToolTip(tip(hint))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if pressed:
            self.clicked.connect(pressed)

    @classmethod
    def following(cls, action: QAction) -> "Button":
        button = cls("", "", action.trigger)
        button._action = action
        action.changed.connect(button._follow)
        button._follow()
        return button

    _action: QAction
    _plain = False

    def keep_plain(self, plain: bool) -> None:
        """Without its action's icon."""
        if plain != self._plain:
            self._plain = plain
            self._follow()

    def _follow(self) -> None:
        action = self._action
        self.setText(action.iconText())
        self.setIcon(QIcon() if self._plain else action.icon())
        self.setToolTip(action.toolTip())
        self.setEnabled(action.isEnabled())
        self.setCheckable(action.isCheckable())
        self.setChecked(action.isChecked())


def tool_button(action: QAction | None = None, *, flat: bool = True) -> QToolButton:
    button = QToolButton()
    button.setObjectName("flat" if flat else "")
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if action:
        button.setDefaultAction(action)
    return button


class Check(QCheckBox):
    ticked = Signal(bool)  # unlike `clicked`, it hands its argument to any kind of slot

    def __init__(self, text: str, hint: str) -> None:
        super().__init__(button_text(text))
        self.setToolTip(tip(hint))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._announce)

    def _announce(self) -> None:
        self.ticked.emit(self.isChecked())


class Combo(QComboBox):
    chosen = Signal(object)

    def __init__(self, name: str, hint: str) -> None:
        super().__init__()
        describe(self, name, hint)
        self._options: list[tuple[object, str]] = []
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setMaxVisibleItems(24)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(3)
        self.activated.connect(self._announce)

    def offer(self, options: Sequence[tuple[object, str]], current: object) -> None:
        if list(options) != self._options:
            self._options = list(options)
            self.clear()
            self.addItems([title for _, title in options])
        keys = [key for key, _ in options]
        self.setCurrentIndex(keys.index(current) if current in keys else -1)

    @property
    def current(self) -> Any:
        return self._options[self.currentIndex()][0] if self.currentIndex() >= 0 else None

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 420))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _announce(self, index: int) -> None:
        self.chosen.emit(self._options[index][0])


class Field(QLineEdit):
    """Enter or leaving commits; Escape gives up. Either way the keyboard's shortcuts return."""

    committed = Signal(str)

    def __init__(self, name: str, hint: str) -> None:
        super().__init__()
        describe(self, name, hint)
        self._value = ""
        self.setMinimumWidth(36)
        self.editingFinished.connect(self._commit)

    def sizeHint(self) -> QSize:
        return QSize(60, super().sizeHint().height())

    def show_value(self, text: str) -> None:
        """What the user is in the middle of typing is left alone."""
        self._value = text
        if not self.isModified() and text != self.text():
            self._revert()

    def event(self, event: QEvent) -> bool:
        escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if escape and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._revert()
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.clearFocus()
            event.accept()  # or the window, or a dialog, would act on it too

    def _revert(self) -> None:
        self.setText(self._value)
        self.setCursorPosition(0)

    def _commit(self) -> None:
        if self.isModified():
            typed = self.text()
            self._revert()  # an accepted value comes back through `show_value`
            self.committed.emit(typed)


class Slider(QSlider):
    slid = Signal(int)

    def __init__(self, name: str, hint: str, steps: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        describe(self, name, hint)
        self.setRange(0, steps)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.gesture: object = None  # the same object throughout one drag
        self.sliderReleased.connect(self._release)
        self.actionTriggered.connect(self._announce)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on the groove brings the handle there, which Qt does for the middle button."""
        self.gesture = object()
        jump = Qt.MouseButton.MiddleButton
        place = event.position(), event.globalPosition()
        super().mousePressEvent(QMouseEvent(event.type(), *place, jump, jump, event.modifiers()))

    def show_value(self, value: int) -> None:
        if not self.isSliderDown():
            self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _release(self) -> None:
        self.gesture = None

    def _announce(self) -> None:
        if self.sliderPosition() != self.value():
            self.slid.emit(self.sliderPosition())


class Segments(QFrame):
    """A few buttons of which one is down."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("well")
        self.buttons: list[QToolButton] = []
        self._row = row(gap=0)
        self._row.setContentsMargins(2, 2, 2, 2)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def add(self, text: str, hint: str, picture: QIcon | None = None) -> QToolButton:
        button = tool_button(flat=False)
        button.setCheckable(True)
        button.setAutoExclusive(True)
        button.setText(button_text(text))
        describe(button, text, hint)
        if picture:
            button.setIcon(picture)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.clicked.connect(self._announce)
        self.buttons.append(button)
        self._row.addWidget(button)
        button.show()
        return button

    def clear(self) -> None:
        for button in self.buttons:
            button.setAutoExclusive(False)
        self.buttons = []
        empty(self._row)

    @property
    def current(self) -> int:
        return next((i for i, button in enumerate(self.buttons) if button.isChecked()), 0)

    def show_current(self, index: int) -> None:
        self.buttons[index].setChecked(True)

    def _announce(self) -> None:
        self.chosen.emit(self.current)
