"""The state of all three workspaces. It outlives the views, which are built again for each look."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from desktop_app.text.messages import Message
from desktop_app.training.presets import opening_document
from desktop_app.training.scenes import Action, State
from desktop_app.training.view import Asked, Workspace
from desktop_app.ui.experiments.runner import Plan, Runner
from desktop_app.ui.images.session import ImageSession
from desktop_app.ui.points.session import Session


class Lab(QObject):
    progressed = Signal()  # any of them has news, and may have come to rest

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.points = Session(opening_document(), self)
        self.images = ImageSession(self.points.jobs, self)
        self.runner = Runner(self.points.jobs, self)
        self._passed_on: Message | None = None
        self._asked: Asked | None = None  # the experiment whose results are shown
        self.points.view_changed.connect(self._follow_view)
        self.points.project_opened.connect(self._follow_opening)
        self.points.notice_changed.connect(self._pass_notice_on)
        for signal in (self.points.snapshot_changed, self.images.changed, self.runner.changed):
            signal.connect(self.progressed)

    def close(self) -> None:
        self.runner.cancel()
        self.images.close()
        self.points.close()

    @property
    def workspace(self) -> Workspace:
        return self.points.view.workspace

    def say(self, notice: Message | None) -> None:
        """It appears in whichever workspace is open."""
        self.points.say(notice)

    def state(self) -> State:
        return replace(self.points.state(), images=self.images.state())

    def show(self, state: State) -> None:
        self.images.show(state.images)
        self.points.show(state)

    @property
    def at_rest(self) -> bool:
        """Whether `state` is what the commands so far lead to."""
        if self.workspace == "images":
            return self.images.at_rest
        return self.points.at_rest and not (self.workspace == "experiments" and self.runner.running)

    def hurry(self) -> None:
        """Bring `at_rest` about, as soon as can be."""
        (self.images if self.workspace == "images" else self.points).hurry()

    def train(self, action: Action) -> None:
        """Carry out a "step" or a "train"."""
        points = self.points
        if self.workspace == "images":
            done = self.images.epochs_done
            stop = done + action.count if action.kind == "step" else action.count
            to_end = action.kind == "train" and action.stop != "epoch"
            self.images.train_to(self.images.settings.epochs if to_end else stop)
        elif self.workspace == "experiments":
            if asked := points.view.experiment:
                points.set_view(experiment=replace(asked, ran=True))
        elif action.kind == "train":
            points.train_to(action.goal)
        elif progress := points.progress:
            unit = points.step_size.unit
            points.seek(unit, progress.report.clock[unit] + action.count)

    def _follow_view(self) -> None:
        """Training that goes out of sight is paused."""
        points, asked = self.points, self.points.view.experiment
        if self.workspace != "points" and points.playing:
            points.toggle_training()
        self.images.attend(in_sight=self.workspace == "images")
        if self.workspace == "experiments" and asked != self._asked:
            self._asked = asked
            self.runner.show(Plan.of(asked, points.document) if asked and asked.ran else None)

    def _follow_opening(self) -> None:
        if self.workspace != "experiments":
            self.runner.show(None)
        self._asked = None
        self._follow_view()

    def _pass_notice_on(self) -> None:
        if self.workspace == "images" and self.points.notice is not self._passed_on:
            self._passed_on = self.points.notice
            self.images.say(self._passed_on)
