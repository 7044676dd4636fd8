"""Run, Check and Stop. Nothing else in the window starts the student's code."""

import threading
from dataclasses import dataclass
from functools import partial
from typing import Literal

from desktop_app.course.coding.outcome import Outcome, Request
from desktop_app.course.coding.process import run_in_child
from desktop_app.course.coding.replay import Replay, problem_for, task_for
from desktop_app.course.coding.work import ExerciseName
from desktop_app.data.problem import Problem
from desktop_app.state.coding.editing import CodeEditing
from desktop_app.state.coding.playback import Playback
from desktop_app.state.coding.trust import TrustedCode
from desktop_app.state.jobs import Job
from desktop_app.state.points.session import PointsSession
from desktop_app.state.qt import QObject, Signal
from desktop_app.text.coding_sentences import CodingSay
from desktop_app.text.messages import InputError, Message

Command = Literal["run", "check"]


@dataclass(frozen=True, eq=False)
class Result:
    """An outcome, and the code that gave it."""

    source: str
    outcome: Outcome


class CodingSession(QObject):
    """The coding exercises of a window. They use the points of the session that is its parent."""

    changed = Signal()  # the code, the question, a result, or whether code is running

    def __init__(self, points: PointsSession) -> None:
        super().__init__(points)
        self._points = points
        self.code = CodeEditing(points.store, self)
        self.playback = Playback(self)
        self.trusted = TrustedCode()
        self.waiting: Command | None = None  # for the answer to whether this code may run
        self._results: dict[ExerciseName, Result] = {}  # the last of Run or Check
        self._checks: dict[ExerciseName, Result] = {}
        self._replayed: Result | None = None  # the Run that the playback was last given
        self._job: Job | None = None
        self._stop = threading.Event()
        self._name, self._setup = self.code.name, self._training_setup()
        self.code.changed.connect(self._follow_code)
        points.document_changed.connect(self._drop_stale_replay)
        points.view_changed.connect(self._follow_view)
        points.store.workspaces_replaced.connect(self._follow_project)
        points.jobs.ended.connect(self._follow_job)
        self.playback.changed.connect(self._redraw)

    @staticmethod
    def of(points: PointsSession) -> "CodingSession":
        return points.findChild(CodingSession) or CodingSession(points)

    @property
    def is_running(self) -> bool:
        return self._job is not None

    @property
    def result(self) -> Result | None:
        return self._results.get(self.code.name)

    @property
    def current_check(self) -> Result | None:
        """The result of Check, if it is for the code as it is now."""
        check = self._checks.get(self.code.name)
        return check if check and check.source == self.code.source else None

    def messages(self) -> list[Message]:
        """What the sentence under the canvas says."""
        if self.is_running:
            return [CodingSay.RUNNING()]
        replay, position = self.playback.replay, self.playback.position
        if replay is None or self._replayed is None:
            return [CodingSay.INVITATION()]
        messages = [replay.message(position)]
        if self._replayed.source != self.code.source:
            messages.insert(0, CodingSay.EARLIER_CODE())
        elif self._replayed is self.result and replay.goes_wrong_at(position):
            messages.append(CodingSay.DETAILS_IN_PANEL())  # until a Check takes the panel
        return [*messages, *replay.problem.notes]

    def set_open(self, is_open: bool) -> None:
        """Show the exercises in place of the model, or go back to the model."""
        self._points.say(None)
        if is_open:
            self._points.pause()
            self._points.set_view(coding=True, practising=False, compare=())
        else:
            self._points.set_view(coding=False)

    def run(self) -> None:
        self._start("run")

    def check(self) -> None:
        self._start("check")

    def stop(self) -> None:
        self._stop.set()

    def answer(self, may_run: bool) -> None:
        """Answer the question about code that came in a file."""
        command, self.waiting = self.waiting, None
        if command and may_run:
            self.trusted.add(self.code.solution)
            self._start(command)
        self.changed.emit()

    def _start(self, command: Command) -> None:
        if self.is_running:
            return
        code, document = self.code, self._points.document
        try:
            code.watcher.read(code.name)
            problem = problem_for(code.exercise, document) if command == "run" else None
        except InputError as error:
            self._points.say(error.message)
            return
        self._points.say(None)
        self.waiting = None if self.trusted.covers(code.solution) else command
        if not self.waiting:
            self.trusted.add(code.solution)
            settings = code.learning_rate, code.epochs, document.seed
            task = task_for(problem, *settings) if problem else None
            request, stop = Request(code.name, code.source, task), threading.Event()
            self._stop = stop
            self._job = self._points.jobs.start(
                lambda job: run_in_child(request, lambda: stop.is_set() or not job.running),
                partial(self._finish, request, problem, self._setup),
            )
        self._announce()

    def _finish(
        self, request: Request, problem: Problem | None, setup: object, outcome: Outcome
    ) -> None:
        self._job = None
        self._results[request.exercise] = result = Result(request.source, outcome)
        if problem is None:
            self._checks[request.exercise] = result
        elif setup is self._setup:
            loop, training = self.code.exercise.loop, outcome.training
            self._replayed = result
            self.playback.show(Replay(loop, problem, training) if training else None)
        self._announce()

    def _cancel(self) -> None:
        """End the child process, and withdraw the question."""
        if self._job or self.waiting:
            if self._job:
                self._job.cancel()
            self._job = self.waiting = None
            self._announce()

    def _announce(self) -> None:
        self.changed.emit()
        self._redraw()

    def _redraw(self) -> None:
        """The canvas and the sentence show the replay where they would show a snapshot.

        With the exercises closed, the model's panels may not yet know of a new document.
        """
        if self._points.view.coding:
            self._points.snapshot_changed.emit()

    def _training_setup(self) -> tuple[object, ...]:
        """All that a run depends on, but for the code."""
        document, code = self._points.document, self.code
        features = document.features.in_use(), document.features.degree
        settings = code.name, code.learning_rate, code.epochs
        return document.points, *features, document.row_limit, document.seed, *settings

    def _drop_stale_replay(self) -> None:
        if (setup := self._training_setup()) != self._setup:
            self._setup = setup
            self.playback.show(None)

    def _follow_code(self) -> None:
        self.waiting = None  # the question was about other code
        if self.code.name != self._name:
            self._name = self.code.name
            self._cancel()
        self._drop_stale_replay()
        self.changed.emit()
        if self.playback.replay:  # the sentence says whether it is of this code
            self._redraw()

    def _follow_view(self) -> None:
        view = self._points.view
        if view.coding and (view.practising or view.compare):
            self._points.set_view(coding=False)
        elif not view.coding or self._points.store.shown.active != self._points.name:
            self._cancel()
            self.playback.pause()

    def _follow_project(self, _before: object, fresh: bool) -> None:
        if fresh:
            self.playback.show(None)
            self._cancel()
            self._results, self._checks = {}, {}
            self.changed.emit()

    def _follow_job(self) -> None:
        if self._job and not self._job.running:  # it raised, and so `_finish` was not called
            self._cancel()
