"""Works the window through mouse and key events, and reads what it shows."""

import re
import subprocess
import time

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence, QTextDocumentFragment, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu

from desktop_app.models.protocol import Metric
from desktop_app.state.worker import _Command
from desktop_app.ui.points.canvas import TOOLS

LEFT, RIGHT, MIDDLE = (
    Qt.MouseButton.LeftButton,
    Qt.MouseButton.RightButton,
    Qt.MouseButton.MiddleButton,
)
NO_KEY = Qt.KeyboardModifier.NoModifier
_PATIENCE = 60  # seconds, after which the window is taken to hang


def plain_of(markup):
    """Rich text as it reads. A drawn formula reads as its source, without marks for scripts."""
    spelt = re.sub(
        r'<img [^>]*alt="([^"]*)"[^>]*>', lambda found: re.sub("[_^{}]", "", found[1]), markup
    )
    return QTextDocumentFragment.fromHtml(spelt).toPlainText()


def title_of(action):
    """Without its shortcut or its ellipsis, which only newer versions of Qt take off."""
    return action.iconText().partition("\t")[0].removesuffix("…")


def submenu_of(action, parent):
    """After `action.menu()`, PySide6 6.9 would take the menu for deleted."""
    return next((m for m in parent.findChildren(QMenu) if m.menuAction() is action), None)


def text_of(label):
    rich = label.textFormat() == Qt.TextFormat.RichText
    text = plain_of(label.text()) if rich else label.text()
    return " ".join(text.split())


class User:
    """Events enter at the window, so Qt finds the widget under the pointer as it does for real."""

    def __init__(self, window):
        self.window, self.session = window, window.session
        self.aimed_at = None  # another canvas than the main one

    @property
    def space(self):
        return self.window.workspace

    @property
    def lab(self):
        return self.window.lab

    @property
    def unsaved(self):
        return self.lab.store.unsaved

    def save_to(self, path):
        return self.window.files.file.save_to(path)

    @property
    def canvas(self):
        return self.aimed_at or self.space.canvas

    # What a subclass replaces to send the events some other way.

    def _mouse(self, what, at, button=LEFT, held=NO_KEY):
        handle = self.window.windowHandle()
        if what == "move":
            QTest.mouseMove(handle, at)
        else:
            (QTest.mousePress if what == "press" else QTest.mouseRelease)(handle, button, held, at)

    def _key(self, name):
        combination = QKeySequence(name)[0]
        target = QApplication.focusWidget() or self.window
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def _type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    # Waiting.

    def images(self):
        """Until the Images workspace, too, has nothing left to do."""
        session = self.lab.images
        for _ in range(3):
            self.until(lambda: session.is_idle).settle()
        return self.window.central.built["images"]

    def until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "the window never got there"
            QApplication.processEvents()
            time.sleep(0.001)  # lets the worker have the GIL
        return self

    def settle(self):
        """Until the worker has answered everything, and the window has drawn the answer."""
        if self.session.pointer.tool == "spray" and self.canvas.gesture:
            return self  # it goes on adding points for as long as the button is down
        calm = 0
        deadline = time.monotonic() + _PATIENCE
        while calm < 3:
            assert time.monotonic() < deadline, "the window never settled"
            answers = []
            ask_worker(self.session.transport.player, answers)
            self.until(lambda answers=answers: answers)
            QApplication.processEvents()
            waits = self.window.is_changing or self.window.navigator.waiting
            done = answers[0] and self.session.is_current and self.session.jobs.idle and not waits
            calm = calm + 1 if done else 0
        return self

    def rest(self):
        """Until a scene's action has had its whole effect, without waiting for its pace."""
        lab = self.window.lab
        self.until(lambda: lab.active.finish_pending() or lab.active.is_idle)
        return self.settle()

    # Acting.

    def place(self, target):
        """A widget's centre, or a spot of the canvas given in data units."""
        if isinstance(target, QPoint):
            return target
        if hasattr(target, "mapTo"):
            assert target.isVisible()
            return target.mapTo(self.window, target.rect().center())
        spot = self.canvas.frame.point(*target).toPoint()
        assert self.canvas.rect().contains(spot), f"{target} is out of view"
        return self.canvas.mapTo(self.window, spot)

    def hover(self, target):
        self._mouse("move", self.place(target) + QPoint(1, 0))
        self._mouse("move", self.place(target))
        return self.settle()

    def click(self, target, button=LEFT):
        return self.drag(target, button=button)

    def context_menu(self, target):
        """The menu that a right click there opens, if any."""
        at = self.place(target)
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, self.window.mapToGlobal(at))
        QApplication.sendEvent(self.window.windowHandle(), event)
        return QApplication.activePopupWidget()

    def hold(self, target, button=LEFT, held=NO_KEY):
        self._mouse("move", self.place(target))
        self._mouse("press", self.place(target), button, held)
        return self.settle()

    def move(self, target):
        self._mouse("move", self.place(target))
        return self.settle()

    def let_go(self, target, button=LEFT):
        self._mouse("release", self.place(target), button)
        return self.settle()

    def drag(self, *targets, button=LEFT, held=NO_KEY):
        first, *others = [self.place(target) for target in targets]
        self.hold(first, button, held)
        for spot in others:
            self.move(spot)
        return self.let_go([first, *others][-1], button)

    def wheel(self, target, notches):
        at = self.place(target)
        widget = self.window.childAt(at)
        places = QPointF(widget.mapFrom(self.window, at)), QPointF(self.window.mapToGlobal(at))
        turn = QPoint(), QPoint(0, 120 * notches)
        event = QWheelEvent(
            *places, *turn, Qt.MouseButton.NoButton, NO_KEY, Qt.ScrollPhase.NoScrollPhase, False
        )
        QApplication.sendEvent(widget, event)
        return self.settle()

    def keys(self, *names):
        for name in names:
            self._regain_keyboard()
            self._key(name)
            self.settle()
        return self

    def _regain_keyboard(self):
        """With no window manager, a dialog that closes may leave no window to take shortcuts."""
        active = QApplication.activePopupWidget() or QApplication.activeWindow()
        if self.window.isVisible() and not (active and active.isVisible()):
            self.until(lambda: self.window.activateWindow() or self.window.isActiveWindow())

    def write(self, text):
        self._key("Ctrl+A")
        self._type(text)
        return self.keys("Return")

    def enter(self, field, text):
        return self.click(field).write(text)

    def choose(self, combo, title):
        """The button stays down, since Qt closes the list again after a click that was slow."""
        index, spot = combo.findText(title), self.place(combo)
        assert index >= 0, title
        self.hold(spot)
        for name in ["Home", *["Down"] * index]:
            self._key(name)
        return self.keys("Return").let_go(spot)

    def dataset(self, title):
        return self.choose(self.space.data_card.sets, title)

    def model(self, title):
        return self.choose(self.space.model_card.models, title)

    def set(self, name, value):
        card = self.space.model_card.form
        control = card.controls[name]
        if not control.isVisible():
            self.click(card.more.button)
        self.space._settings.ensureWidgetVisible(control)
        if isinstance(value, bool):
            return self.tick(control) if control.isChecked() != value else self
        return (
            self.choose(control, value)
            if hasattr(control, "findText")
            else self.enter(control, str(value))
        )

    def tick(self, check):
        self.space._settings.ensureWidgetVisible(check)
        return self.click(check.mapTo(self.window, QPoint(8, check.height() // 2)))

    def tool(self, name):
        return self.click(self.space.canvas_bar.tools.buttons[list(TOOLS).index(name)])

    def press(self, text):
        buttons = self.window.findChildren(QAbstractButton)
        [button] = [
            each
            for each in buttons
            if each.isVisible() and each.text() == text and each.objectName() != "tab"
        ]
        return self.click(button)

    def menu(self, *titles):
        """Through the menus, as far as the last title."""
        entries = [menu.menuAction() for menu in self.window.menus.all]
        for title in titles:
            [entry] = [each for each in entries if title_of(each) == title]
            assert entry.isEnabled()
            menus = [m for m in self.window.findChildren(QMenu) if m.menuAction() is entry]
            for menu in menus:
                menu.aboutToShow.emit()
                entries = menu.actions()
        entry.trigger()
        return self.settle()

    def dialog(self, kind):
        """A user of that open dialog."""
        [dialog] = [each for each in self.window.findChildren(kind) if each.isVisible()]
        self.until(dialog.isActiveWindow)
        return DialogUser(self, dialog)

    def come_back(self):
        """No window manager returns the keyboard after a dialog."""
        self.window.activateWindow()
        return self.until(self.window.isActiveWindow).settle()

    def tab(self, title):
        return self.open_tab(self.space.side_panel.tabs, title).panel

    def open_tab(self, tabs, title):
        """In the row, or else under More."""
        [button] = [each for each in tabs.buttons if each.text() == title]
        if button.isVisible():
            return self.click(button)
        self.click(tabs.more)
        menu = self.until(QApplication.activePopupWidget) and QApplication.activePopupWidget()
        [entry] = [each for each in menu.actions() if each.text() == title]
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(entry).center())
        return self.settle()

    def slide(self, slider, share):
        across = round(1 + share * (slider.width() - 3))
        return self.click(slider.mapTo(self.window, QPoint(across, slider.height() // 2)))

    def train(self):
        """Flat out, to the end."""
        self.slide(self.space.transport.speed, 1).press("Train")
        return self.until(lambda: self.session.progress.finished).settle()

    def open(self, path):
        self.window.files.open_path(path)
        return self.settle()

    def open_rows(self, folder, rows):
        path = folder / "table.csv"
        path.write_text(rows.replace(" / ", "\n"), encoding="utf-8")
        return self.open(path)

    def draw(self, plus, minus=()):
        self.press("Clear")
        self.session.set_view(bounds=(-5, 5, -5, 5), equal_scales=True, snap=True)
        self.settle()
        for spots, button in ((plus, LEFT), (minus, RIGHT)):
            for spot in spots:
                self.click(spot, button)
        return self

    # Reading.

    @property
    def panel(self):
        return self.space.side_panel.current

    @property
    def points(self):
        return self.session.document.points

    @property
    def report(self):
        return self.session.progress.report

    @property
    def accuracy(self):
        return self.report.metric(Metric.ACCURACY)

    @property
    def weights(self):
        return self.report.predictor.unscaled(self.report.problem.scaling).hat[0].tolist()

    @property
    def sentence(self):
        return text_of(self.space.sentence.label)

    def reads(self, widget=None):
        labels = (widget or self.panel).findChildren(QLabel)
        return " | ".join(text_of(label) for label in labels if label.isVisible())

    def marks(self, legend):
        return [mark for mark in self.canvas.marks if mark.legend == legend]

    def colour_at(self, spot):
        pixel = self.canvas.grab().toImage().pixelColor(self.canvas.frame.point(*spot).toPoint())
        return np.array(pixel.getRgb()[:3])

    def shade_at(self, spot):
        """+1 where the canvas is bluish, -1 where it is reddish, and 0 where it is bare."""
        red, _, blue = self.colour_at(spot)
        return int(np.sign(blue - red)) if abs(blue - red) > 4 else 0


class DialogUser(User):
    def __init__(self, owner, dialog):
        self.window, self.session, self._owner = dialog, owner.session, owner

    @property
    def lab(self):
        return self._owner.lab

    def settle(self):
        self._owner.settle()
        return self

    def line(self, chooser, title):
        [item] = chooser.findItems(title, Qt.MatchFlag.MatchContains)
        chooser.scrollToItem(item)
        spot = chooser.visualItemRect(item).topLeft() + QPoint(10, 10)
        return self.click(chooser.viewport().mapTo(self.window, spot))

    def pick(self, button, title):
        [entry] = [each for each in button.menu().actions() if each.text() == title]
        entry.trigger()
        return self.settle()


def ask_worker(proxy, answers):
    """Append whether the player has published everything. One that is playing counts as done."""
    record = proxy._record

    def answer():
        player = record.player
        answers.append(
            player.playing or not (player.busy or record.changed or player.analyser.busy)
        )

    proxy._worker.put(_Command(record, answer))


class XdotoolUser(User):
    """Sends its events through the X server, as a real mouse and keyboard do."""

    def _xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True)
        QApplication.sync()

    def _mouse(self, what, at, button=LEFT, held=NO_KEY):
        if what == "move":
            self._xdotool("mousemove", *self.window.mapToGlobal(at).toTuple())
        else:
            number = {LEFT: 1, MIDDLE: 2, RIGHT: 3}[button]
            self._xdotool("mousedown" if what == "press" else "mouseup", number)

    def _key(self, name):
        if not QApplication.activePopupWidget():  # no window manager returns it after a dialog
            self._xdotool("windowfocus", "--sync", int(self.window.winId()))
            self.until(self.window.isActiveWindow)
        self._xdotool(
            "key",
            name.lower() if name.startswith("Ctrl") or name == "Space" or len(name) == 1 else name,
        )

    def _type(self, text):
        self._xdotool("type", "--", text)
