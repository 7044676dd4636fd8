"""A seeded user who does anything at any time, and seldom waits for the worker."""

import time
from collections import Counter, deque
from functools import cache

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QDialog,
    QHeaderView,
    QLineEdit,
    QListWidget,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QScrollArea,
    QSlider,
    QTextEdit,
    QWidget,
)
from shiboken6 import isValid

from desktop_app.files.lessons import built_in, lesson_files
from desktop_app.files.project import load_project
from desktop_app.ui.points.coding.editor import CodeEditor
from tests.support.monkey.files import CODE
from tests.support.user import LEFT, NO_KEY, RIGHT

KEYS = ["Space", "Space", "Right", "Right", "Left", "R", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Del"]
KEYS += ["1", "2", "3", "F", "Ctrl+A", "Esc", "P", "S", "M", "L", "E", "H", "V", ".", "F6", "Tab"]
KEYS += ["PgDown", "PgDown", "PgUp", "Shift+Left", "Shift+Up", "Return", "Ctrl+Return", "U", "Down"]
CLICKER = ["Right", "Right", "Left", "B", "W", "N", "Home", "End", "2", "Return", "Ctrl+P", "E"]
CLICKER += ["D", "Ctrl+J", "F10", "F9", "F3"]
TYPED = ["0", "1", "2", "3, 2", "0.5", "-1", "30", "1e6", "1e-9", "1, 2, 3", "x", "<b>甲$", ""]
TYPED += ["1", "2", "3", "4", "0.1", "1/3", "1e308", "nan"]
WRITTEN = [r"**Now** $\val{w}$ after \val{updates}", r"$$\frac{a}{b} \le \sqrt{x_1^2}$$", "甲 <i>"]
WRITTEN += [r"$\frac{1}{$ \val{no}", r"\begin{align}a&=b\\c&=\hat{w}\end{align}", "- a\n- $x$", ""]
PASTED = ["a\tb\tc\n1\t2\t甲\n3\t1\t乙\n0\t4\t甲", "1,2\n2,4.5\n3,6", "nothing", "1;2;x\n;;"]
SIZE = 1024, 640
LOOKS = ["Ctrl+Shift+L", "Ctrl+Shift+L", "F5", "F4", "Ctrl+Up", "Ctrl+Down"]
_CONTROLS = QAbstractButton | QComboBox | QListWidget | QLineEdit | QPlainTextEdit | QTextEdit
_NO_BUTTON = Qt.MouseButton.NoButton
_HELD = [NO_KEY] * 6 + [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]


@cache
def _takes_strokes(kind):
    """Tables, sliders, boxes of text, and whatever the application paints itself."""
    if issubclass(kind, QAbstractItemView | QSlider):
        return not issubclass(kind, QHeaderView)
    own = [base for base in kind.__mro__ if base.__module__.startswith("desktop_app")]
    handlers = {"paintEvent", "mousePressEvent", "wheelEvent"}
    return any(handlers & vars(base).keys() for base in own) and not issubclass(kind, QComboBox)


def _quits(action):
    return action.shortcut().toString() == "Ctrl+Q"


def _name_of(thing):
    text = thing.text() if isinstance(thing, QAbstractButton) else ""
    return type(thing).__name__, text or thing.accessibleName()


class Monkey:
    """Each deed is one action. Of several controls it prefers the one that it has used least."""

    def __init__(self, open_window, picker, random, seen):
        """The kinds of widget that come into sight are added to `seen`."""
        self._open_window, self.picker, self.random, self._seen = open_window, picker, random, seen
        self._home = picker.folder.parent / "home"
        self.user = open_window(size=SIZE, home=self._home)
        self.trail = deque(["open the window"], maxlen=40)
        self._uses = Counter()
        self._doorman = QTimer(interval=15)  # it runs inside a modal dialog's own event loop
        self._doorman.timeout.connect(self._answer_modal)
        self._doorman.start()
        self._deeds = {
            self.stroke: 18,
            self.key: 24,
            self.control: 42,
            self.hover: 3,
            self.wheel: 1.5,
            self.context_menu: 0.7,
            self.scrub: 2,
            self.command: 3,
            self.any_shortcut: 2,
            self.wait: 1,
            self.scene: 0.2,
            self.leave_scene: 0.3,
            self.close_dialogs: 0.3,
            self.save: 0.4,
            self.reopen: 0.3,
            self.paste: 0.2,
            self.resize: 0.2,
            self.change_look: 0.15,
            self.close: 0.05,
        }

    @property
    def window(self):
        return self.user.window

    def any_deed(self):
        return self.random.choices([*self._deeds], self._deeds.values())[0]

    def act(self, deed, *arguments):
        told = [_name_of(each) if isinstance(each, QWidget) else each for each in arguments]
        told = [each for each in told if each is not self]
        self.trail.append(" ".join([deed.__name__, *map(str, told)]))
        deed(*arguments)
        self._use_popup()
        self._perhaps_deliver()

    def stop(self):
        self._doorman.stop()

    def _note(self, what):
        self.trail[-1] += f" {what}"
        return what

    def _perhaps_deliver(self):
        """Otherwise the next event comes before anything is drawn or delivered."""
        if self.random.random() < 0.08:
            self._deliver()

    def _deliver(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # Finding something to use.

    def _dialogs(self):
        """With the speaker's view, which is a window too."""
        windows = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        return sorted((each for each in windows if each is not self.window), key=_name_of)

    def _area(self):
        """An open dialog gets most of the attention, and otherwise the open panel gets half."""
        share = 0.8 if self._dialogs() else 0.5
        return self._foreground() if self.random.random() < share else self.window

    def _foreground(self):
        if dialogs := self._dialogs():
            return self.random.choice(dialogs)
        shown = self.window.central.shown
        panels = [self.user.panel] if shown is self.user.space else []
        panels += getattr(shown, "views", {}).values()
        return next((each for each in panels if each.isVisible()), self.window)

    def _usable(self, area):
        """Much quicker than `findChildren`, since most of the window is hidden."""
        found = [area]
        for widget in found:
            found += [
                child
                for child in widget.children()
                if isinstance(child, QWidget) and child.isVisible() and not child.isWindow()
            ]
        self._seen.update(map(type, found))
        return [each for each in found if each.isEnabled()]

    def least_used(self, choices, name_of):
        """One of the choices, most likely one that has been chosen least."""
        if not choices:
            return None
        names = [*map(name_of, choices)]
        weights = [(1 + self._uses[name]) ** -2 for name in names]
        [place] = self.random.choices(range(len(choices)), weights)
        self._uses[self._note(names[place])] += 1
        return choices[place]

    def _any(self, test, area=None):
        area = area or self._area()
        choices = [each for each in self._usable(area) if test(each)]
        return self.least_used(choices, lambda each: (type(area).__name__, *_name_of(each)))

    def _picture(self):
        canvas = self.user.canvas
        if canvas.isVisible() and not self._dialogs() and self.random.random() < 0.5:
            return canvas
        return self._scroll_to(self._any(lambda each: _takes_strokes(type(each))))

    def _scroll_to(self, widget):
        holder = widget
        while holder := holder and holder.parentWidget():
            if isinstance(holder, QScrollArea):
                holder.ensureWidgetVisible(widget)
        return widget

    def _spot_on(self, widget):
        """In the coordinates of its window."""
        spot = QPoint(*(self.random.randrange(max(side, 1)) for side in widget.size().toTuple()))
        return widget.mapTo(widget.window(), spot)

    # Whatever opens by itself.

    def _use_popup(self):
        popup = QApplication.activePopupWidget()
        if popup and self.random.random() < 0.7:
            if isinstance(popup, QMenu):
                # A text's own menu could paste an exported script into the coding exercises.
                if not isinstance(popup.parentWidget(), QAbstractScrollArea):
                    popup.hide()
                    self.pick_from(popup)
            else:
                self.control(popup)
        self._close_popups()

    def _close_popups(self):
        while popup := QApplication.activePopupWidget():
            popup.close()

    def _answer_modal(self):
        self._close_popups()
        if isinstance(modal := QApplication.activeModalWidget(), QMessageBox):
            self.random.choice(modal.buttons()).click()

    # The mouse.

    def _mouse(self, window, what, at, button=LEFT, keys=NO_KEY):
        kind, changed, held = {
            "press": (QEvent.Type.MouseButtonPress, button, button),
            "double": (QEvent.Type.MouseButtonDblClick, button, button),
            "move": (QEvent.Type.MouseMove, _NO_BUTTON, button),
            "release": (QEvent.Type.MouseButtonRelease, button, _NO_BUTTON),
        }[what]
        if isValid(window) and window.windowHandle():  # a key in mid-stroke may have closed it
            event = QMouseEvent(kind, at, window.mapToGlobal(at), changed, held, keys)
            QApplication.sendEvent(window.windowHandle(), event)

    def stroke(self, widget=None):
        if (widget := self._scroll_to(widget) or self._picture()) is None:
            return
        window, spots = widget.window(), [self._spot_on(widget) for _ in range(3)]
        spots = spots[: self.random.choice([1, 1, 3])]
        how = self.random.choice([LEFT, LEFT, RIGHT]), self.random.choice(_HELD)
        self._mouse(window, "press", spots[0], *how)
        for spot in spots[1:]:
            self._mouse(window, "move", spot, *how)
            self._perhaps_deliver()
            if self.random.random() < 0.1:
                self.key()
        self._mouse(window, "release", spots[-1], *how)
        if len(spots) == 1 and self.random.random() < 0.2:
            for what in ("press", "double", "release"):
                self._mouse(window, what, spots[0], *how)

    def look(self):
        self._usable(self._foreground())

    def hover(self):
        if widget := self._picture():
            self._mouse(widget.window(), "move", self._spot_on(widget), _NO_BUTTON)

    def _under_a_spot(self):
        """The innermost widget at a spot of some picture, with the spot there and on the screen."""
        if picture := self._picture():
            window, spot = picture.window(), self._spot_on(picture)
            if widget := window.childAt(spot):
                return widget, widget.mapFrom(window, spot), window.mapToGlobal(spot)
        return None

    def wheel(self):
        if found := self._under_a_spot():
            widget, *places = found
            turn = QPoint(), QPoint(0, 120 * self.random.choice([-9, -1, 1, 9]))
            how = _NO_BUTTON, NO_KEY, Qt.ScrollPhase.NoScrollPhase, False
            QApplication.sendEvent(widget, QWheelEvent(*map(QPointF, places), *turn, *how))

    def context_menu(self):
        if found := self._under_a_spot():
            widget, *places = found
            QApplication.sendEvent(
                widget, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, *places)
            )

    def scrub(self):
        slider = self.user.space.timeline.slider
        if slider.isVisible():
            at = self._spot_on(slider)
            for what in ("press", "release"):
                self._mouse(self.window, what, at)

    # The keyboard.

    def key(self):
        is_presenting = self.window.services.presenter.active and self.random.random() < 0.6
        name = self._note(self.random.choice(CLICKER if is_presenting else KEYS))
        combination = QKeySequence(name)[0]
        self.user._regain_keyboard()
        target = QApplication.focusWidget() or self.window
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def shortcut(self, name):
        """The main window's, even if a dialog or a field has the keyboard."""
        self.user.until(lambda: self.window.isActiveWindow() or self.window.activateWindow())
        self.window.central.setFocus()
        self.user._key(name)

    def any_shortcut(self, area=None):
        """Of those that are in no menu too."""
        found = [each for widget in self._usable(area or self._area()) for each in widget.actions()]
        found = [each for each in found if each.isEnabled() and each.shortcuts()]
        if chosen := self.least_used(found, lambda each: each.shortcut().toString()):
            self.close() if _quits(chosen) else chosen.trigger()

    # Controls and menus.

    def control(self, area=None):
        self._operate(self._any(lambda each: isinstance(each, _CONTROLS), area))

    def explore(self, area=None):
        """Anything in this area, or else in the open dialog or panel."""

        def is_usable(widget):
            return isinstance(widget, _CONTROLS) or _takes_strokes(type(widget))

        self._operate(self._any(is_usable, area or self._foreground()))

    def _operate(self, control):
        if isinstance(control, QAbstractButton):
            self.press(control)
        elif isinstance(control, QComboBox | QListWidget):
            self.choose(control)
        elif isinstance(control, QLineEdit):
            self.type_in(control)
        elif isinstance(control, QPlainTextEdit | QTextEdit) and not control.isReadOnly():
            self.write_in(control)
        elif control:
            self.stroke(control)

    def press(self, button):
        if menu := getattr(button, "menu", lambda: None)():
            button.clicked.emit()  # `click` would wait for the menu to close
            self.pick_from(menu)
        else:
            button.click()

    def choose(self, chooser):
        name = chooser.accessibleName()
        if (place := self.least_used(range(chooser.count()), lambda each: (name, each))) is None:
            return
        if isinstance(chooser, QComboBox):
            chooser.setCurrentIndex(place)
            chooser.activated.emit(place)
        elif (item := chooser.item(place)).data(Qt.ItemDataRole.CheckStateRole) is None:
            chooser.setCurrentRow(place)
        else:
            is_ticked = item.checkState() == Qt.CheckState.Checked
            item.setCheckState(Qt.CheckState.Unchecked if is_ticked else Qt.CheckState.Checked)

    def type_in(self, field, text=None):
        """Most often the text is entered, and sometimes it is left half typed."""
        field.setFocus()
        field.selectAll()
        field.insert(text or self._note(self.random.choice(TYPED)))
        if isValid(field) and (text or self.random.random() < 0.85):
            QTest.keyClick(field, Qt.Key.Key_Return)

    def write_in(self, editor, text=None):
        texts = CODE if isinstance(editor, CodeEditor) else WRITTEN
        editor.setFocus()
        editor.selectAll()
        editor.insertPlainText(text or texts[self._note(self.random.randrange(len(texts)))])

    def command(self):
        menus = self.window.menus.all
        self.pick_from(self.random.choices(menus, [len(each.actions()) for each in menus])[0])

    def pick_from(self, menu):
        if not menu.menuAction().isEnabled():
            return
        menu.aboutToShow.emit()
        entries = [each for each in menu.actions() if each.isEnabled() and not each.isSeparator()]
        entries = [each for each in entries if not _quits(each)]
        if entry := self.least_used(entries, lambda each: each.text()):
            holders = [each for each in entry.associatedObjects() if isinstance(each, QMenu)]
            inner = entry.parent()
            if isinstance(inner, QMenu) and inner not in holders and inner.menuAction() is entry:
                self._uses[entry.text()] -= 0.9  # it stands for all of its entries
                self.pick_from(inner)
            else:
                entry.trigger()

    def tab(self):
        if tabs := self.window.central.shown.tabs:
            self.least_used(tabs.buttons, lambda each: each.toolTip()).click()

    # Everything else.

    def wait(self, seconds=0.1):
        """Until what was asked for is on the screen, but no longer than this."""
        lab, deadline = self.window.lab, time.monotonic() + seconds
        while True:
            time.sleep(0.008)
            self._deliver()
            plays = lab.active is lab.points and lab.points.transport.playing
            if time.monotonic() > deadline or (lab.jobs.idle and (plays or lab.active.is_idle)):
                return

    def scene(self):
        lesson = built_in(self._note(self.random.choice(lesson_files())))
        self.window.navigator.open(lesson, self._note(self.random.randrange(len(lesson.scenes))))

    def leave_scene(self):
        self.window.navigator.leave()

    def close_dialogs(self):
        for dialog in self._dialogs():
            if isinstance(dialog, QDialog) or not dialog.isFullScreen():
                dialog.close()
        self.window.activateWindow()

    def save(self):
        assert self.window.files.file.save_to(self.picker.folder / "any.plab")

    def reopen(self):
        if (path := self.picker.folder / "any.plab").exists():
            load_project(path)  # whatever was saved has to open
            self.window.files.open_path(path)

    def open_table(self, *names):
        self.picker.table = self.picker.folder / self.least_used(names, str)
        self.window.files.open_path(self.picker.table)

    def paste(self):
        QApplication.clipboard().setText(self._note(self.random.choice(PASTED)))
        self.user._key("Ctrl+V")

    def resize(self):
        self.window.resize(self.random.randrange(1000, 1400), self.random.randrange(540, 800))

    def change_look(self):
        self.shortcut(self._note(self.random.choice(LOOKS)))

    def close(self):
        """And open another, unless the prompt for unsaved work is cancelled."""
        if self.window.close():
            self.user = self._open_window(size=SIZE, home=self._home, in_place_of=self.window)
