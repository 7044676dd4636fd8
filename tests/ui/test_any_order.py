"""Whatever is clicked when: random mouse and key events that do not wait for the worker."""

import os
import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QSlider, QWidget

from desktop_app.files.project import load_project, save_project
from desktop_app.ui.images.mistakes_view import ConfusionMatrix
from desktop_app.ui.images.picture_grid import PictureGrid
from desktop_app.ui.images.try_view import Pad
from desktop_app.ui.plane.plot_view import PlotView
from desktop_app.ui.points.network.diagram import Diagram
from tests.support.user import LEFT, RIGHT

ACTIONS = int(os.environ.get("RANDOM_ACTIONS", "250"))
KEYS = ["Space", "Space", "Right", "Right", "Left", "R", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Del"]
KEYS += ["1", "2", "3", "F", "Ctrl+A", "Esc", "P", "S", "M", "L", "E", "H", "."]
DIALOGS = ("Export", "Save", "Load", "Photo")
TYPED = ["0", "1", "2", "3, 2", "0.5", "-1", "30", "1e6", "1e-9", "1, 2, 3", "x", ""]


class Hasty:
    def __init__(self, user, seed, folder):
        self.user, self.random, self.path = user, random.Random(seed), folder / "any.plab"

    def visible(self, *kinds):
        widgets = self.user.window.findChildren(QWidget)
        shown = [w for w in widgets if isinstance(w, kinds) and w.isEnabled() and w.isVisible()]
        return self.random.choice(shown) if shown else None

    def spot(self, widget):
        inside = QPoint(*(self.random.randrange(max(size, 1)) for size in widget.size().toTuple()))
        return widget.mapTo(self.user.window, inside)

    def stroke(self):
        widget = (
            self.visible(PlotView, QSlider, Diagram, PictureGrid, ConfusionMatrix, Pad)
            if self.random.random() < 0.5
            else self.user.canvas
        )
        spots = [self.spot(widget) for _ in range(self.random.choice([1, 1, 3]))]
        button = self.random.choice([LEFT, LEFT, RIGHT])
        self.user._mouse("move", spots[0])
        self.user._mouse("press", spots[0], button)
        for spot in spots[1:]:
            self.user._mouse("move", spot)
            if self.random.random() < 0.1:
                self.key()
        self.user._mouse("release", spots[-1], button)

    def key(self):
        self.user._key(self.random.choice(KEYS))

    def button(self):
        button = self.visible(QAbstractButton)
        opens_something = getattr(button, "menu", lambda: None)() or button.text().startswith(
            DIALOGS
        )
        if not opens_something:
            button.click()

    def choice(self):
        combo = self.visible(QComboBox)
        if combo and combo.count():
            index = self.random.randrange(combo.count())
            if not combo.itemText(index).endswith("…"):
                combo.activated.emit(index)

    def typing(self):
        if field := self.visible(QLineEdit):
            field.setFocus()
            field.selectAll()
            field.insert(self.random.choice(TYPED))
            self.user._key("Return")

    def save_and_reopen(self):
        save_project(self.path, self.user.window.course.project())
        self.user.session.open(load_project(self.path))

    def act(self):
        deeds = [self.stroke, self.key, self.button, self.choice, self.typing, self.save_and_reopen]
        self.random.choices(deeds, [25, 25, 28, 15, 6, 1])[0]()
        if popup := QApplication.activePopupWidget():
            popup.close()
        QApplication.processEvents()


@pytest.mark.parametrize("seed", range(4))
def test_nothing_raises_and_what_is_shown_belongs_to_the_data(user, seed, tmp_path):
    hasty, session = Hasty(user, seed, tmp_path), user.session
    for count in range(1, ACTIONS + 1):
        hasty.act()
        if count % 25:
            continue
        if user.window.experiments:
            user.window.experiments.runner.cancel()
        user.window.switch.buttons[0].click()
        session.set_view(compare=())
        session.seek(0, session.progress.head.ticks if session.progress else 0)
        user.settle()
        if session.progress and not session.progress.shows_earlier_points:
            assert user.report.problem.points.x.tolist() == user.points.x.tolist()
            assert user.report.settings.trains_like(session.document.settings)
        assert user.sentence
