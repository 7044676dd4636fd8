"""The state of the Points workspace. Views read it, change it and keep none of their own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QUndoGroup, QUndoStack

from desktop_app.data.points import Points
from desktop_app.models.protocol import NEVER, Clock, Status, StepSize, Unit, Weights
from desktop_app.text.messages import InputError, Message
from desktop_app.text.window_sentences import WindowSay
from desktop_app.training.document import Document
from desktop_app.training.homework.work import Homework
from desktop_app.training.player import FLAT_OUT, Player
from desktop_app.training.scenes import State
from desktop_app.training.snapshot import Probe, Progress, Snapshot
from desktop_app.training.view import Secret, View
from desktop_app.ui.jobs import Jobs
from desktop_app.ui.notes import Remedy
from desktop_app.ui.points.pointer import Pointer
from desktop_app.ui.points.undo import Change
from desktop_app.ui.worker import Worker

_UNDO_STEPS = 300
_LATEST_WINS = (Player.edit, Player.seek, Player.watch, Player.set_pace)
# A new run's first picture usually comes within this, and blanking sooner would only flicker.
_STALE_MILLISECONDS = 120
_LAG_MILLISECONDS = 700


@dataclass(frozen=True, eq=False)
class _ByHand:
    run_id: int
    ticks: int
    weights: Weights | None


class Session(QObject):
    document_changed = Signal()
    view_changed = Signal()
    snapshot_changed = Signal()
    notice_changed = Signal()
    project_opened = Signal()
    homework_changed = Signal()

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document = document
        self.view = View()
        self.homework = Homework()  # the project's, so no scene replaces it
        self.snapshot: Snapshot | None = None  # None while a new run is being prepared
        self.notice: Message | None = None  # shown until the user does something else
        self.remedy: Remedy | None = None  # the notice's
        self.pointer = Pointer(self)
        # The user's own work keeps its undo steps while scenes are played with.
        self.undo_stacks = QUndoGroup(self)
        self.own_undo_stack, self._scene_undo_stack = (
            QUndoStack(self.undo_stacks, undoLimit=_UNDO_STEPS) for _ in range(2)
        )
        self.use_undo_stack(in_scene=False)
        self.jobs = Jobs(self)
        self.jobs.refused.connect(self.say)
        self._run_id = 0
        self._wants_to_play = False
        self._unseen: State | None = None  # opened, and not yet shown by the worker
        self._ticket = 0
        self._has_ticket = False  # for all the commands so far
        self._probes: dict[str, Probe] = {}
        self._pace: tuple[Unit, float] | None = None
        self._stale = QTimer(self, singleShot=True, interval=_STALE_MILLISECONDS)
        self._stale.timeout.connect(self._drop_snapshot)
        self.lagging = False  # the snapshot on show is seconds behind the worker
        self._patience = QTimer(self, singleShot=True, interval=_LAG_MILLISECONDS)
        self._patience.timeout.connect(self._admit_lag)
        self._worker = Worker(Player(document, self.jobs.pool, self._wake), _LATEST_WINS)
        queued = Qt.ConnectionType.QueuedConnection
        self._worker.published.connect(self._receive, queued)
        self._worker.refused.connect(self.say, queued)
        self._worker.send(Player.open, self._run_id, document)
        self._send_pace()

    def start(self) -> None:
        self._worker.start()

    def close(self) -> None:
        self._stale.stop()
        self._patience.stop()
        self._worker.stop()
        self.jobs.close()

    @property
    def progress(self) -> Progress | None:
        """None during practice, so that no view can give the answer away."""
        return None if self.view.practising else self._progress

    @property
    def _progress(self) -> Progress | None:
        """The run, if there is one that fits the document's model and columns."""
        snapshot, document = self.snapshot, self.document
        if (
            snapshot is None
            or snapshot.document.model_key != document.model_key
            or snapshot.document.points.columns != document.points.columns
            or snapshot.document.points.is_regression != document.points.is_regression
            or len(snapshot.document.points.classes) > len(document.points.classes)
        ):
            return None
        return snapshot.progress

    @property
    def points(self) -> Points:
        """Those to show: the document's, or after going back past an edit, the earlier ones."""
        progress = self.progress
        if progress and progress.shows_earlier_points and self.is_current:
            return replace(progress.report.problem.points, classes=self.document.points.classes)
        return self.document.points

    @property
    def is_current(self) -> bool:
        snapshot = self.snapshot
        return bool(
            snapshot and snapshot.run_id == self._run_id and snapshot.document is self.document
        )

    @property
    def is_opening(self) -> bool:
        """The document came with a view of its own."""
        return self._unseen is not None and self._unseen.document is self.document

    @property
    def at_rest(self) -> bool:
        """Whether every command has had its whole effect. Only `hurry` finds that out."""
        rested = self.snapshot is not None and self.snapshot.rested_after == self._ticket
        return rested and self._has_ticket and self.is_current

    @property
    def in_scene(self) -> bool:
        return self.undo_stack is self._scene_undo_stack

    @property
    def undo_stack(self) -> QUndoStack:
        return self.undo_stacks.activeStack()

    @property
    def playing(self) -> bool:
        return self.snapshot.playing if self.snapshot else self._wants_to_play

    @property
    def steps(self) -> bool:
        """Whether there is a run to step through, as against models that are fitted at once."""
        return self.document.settings.iterative and not (self.view.compare or self.view.practising)

    @property
    def step_size(self) -> StepSize:
        steps = self.document.model.steps
        return steps[min(self.view.step, len(steps) - 1)]

    @property
    def speed(self) -> float:
        chosen = self.view.speed
        return self.step_size.default_speed if chosen is None else chosen or FLAT_OUT

    def hides(self, secret: Secret) -> bool:
        return secret in self.view.hidden

    def option(self, name: str, count: int, default: int = 0) -> int:
        """One of `count` choices inside a panel."""
        chosen = self.view.options.get(name, default)
        return chosen if 0 <= chosen < count else default

    def set_option(self, name: str, chosen: int) -> None:
        self.set_view(options={**self.view.options, name: chosen})

    def say(self, notice: Message | None, remedy: Remedy | None = None) -> None:
        if notice is not self.notice:
            self.notice, self.remedy = notice, remedy
            self.notice_changed.emit()

    def edit(
        self, title: str, change: Callable[[Document], Document], gesture: object = None
    ) -> bool:
        """One undo step, or a part of `gesture`'s. A refusal becomes the notice and gives False."""
        try:
            after = change(self.document)
        except InputError as error:
            self.say(error.message)
            return False
        if after is not self.document:
            self.undo_stack.push(Change(title, self._set_document, self.document, after, gesture))
        return True

    def edit_points(
        self, title: str, change: Callable[[Points], Points], gesture: object = None
    ) -> bool:
        return self.edit(title, lambda old: old.with_points(change(old.points)), gesture)

    def set_view(self, **values: Any) -> None:
        old, self.view = self.view, replace(self.view, **values)
        if (old.step, old.speed) != (self.view.step, self.view.speed):
            self._send_pace()
        if old != self.view:
            self.view_changed.emit()
        if old.practising != self.view.practising:
            self.snapshot_changed.emit()  # the run has gone out of sight, or come back

    def set_homework(self, homework: Homework) -> None:
        self.homework = homework
        self.homework_changed.emit()

    def use_undo_stack(self, *, in_scene: bool) -> None:
        self._scene_undo_stack.clear()
        self.undo_stacks.setActiveStack(self._scene_undo_stack if in_scene else self.own_undo_stack)

    def state(self) -> State:
        if self._unseen:
            return State(self.document, self._unseen.history, self.view)
        current = self.snapshot and self.snapshot.run_id == self._run_id
        history = self._progress.history if current and self._progress else None
        return State(self.document, history, self.view)

    def open(self, state: State, *, in_scene: bool = False) -> None:
        """As new work, with nothing to undo."""
        self.own_undo_stack.clear()
        self.use_undo_stack(in_scene=in_scene)
        self.snapshot = None
        self.show(state)

    def show(self, state: State) -> None:
        self._begin_run()
        self.document, self._unseen = state.document, state
        self._expect_playing(False)
        self._worker.send(Player.open, self._run_id, state.document, state.history)
        self._expect_snapshot()
        self.pointer.forget_spot()
        self._announce(state.view, same_data=False)
        self.project_opened.emit()

    def forget_views(self) -> None:
        """They are gone, and what was worked out for them has the old theme's colours."""
        self._probes = {}
        self._worker.send(Player.forget_findings)
        self.pointer.pressed = False
        self.remedy = None

    def greet_views(self) -> None:
        """New ones learn of everything as if it had just changed."""
        for signal in (self.document_changed, self.view_changed, self.snapshot_changed):
            signal.emit()

    def watch(self, name: str, probe: Probe | None) -> None:
        """Have each snapshot answer `probe` under this name. None withdraws it."""
        if self._probes.get(name) != probe:
            others: Mapping[str, Probe] = {k: v for k, v in self._probes.items() if k != name}
            self._probes = {**others, name: probe} if probe else dict(others)
            self._worker.send(Player.watch, self._probes)

    def toggle_training(self) -> None:
        if self.playing or self._can_go_on():
            self._command(Player.pause if self.playing else Player.play)
            self._expect_playing(not self.playing)
            self.snapshot_changed.emit()

    def train_to(self, stop: Clock) -> None:
        self._command(Player.play, stop)

    def hurry(self) -> None:
        """Reach a scene's stop at once, or pause, and have the worker tell when it is `at_rest`."""
        if not self._has_ticket:
            self._ticket, self._has_ticket = self._ticket + 1, True
            self._worker.send(Player.hurry, self._ticket)

    def step(self) -> None:
        if self._can_go_on():
            self._command(Player.step)

    def back(self) -> None:
        self._command(Player.back)

    def seek(self, unit: Unit, count: int) -> None:
        self._command(Player.seek, unit, count)

    def run_to_end(self) -> None:
        self.seek(Unit.TICK, NEVER)

    def reset(self) -> None:
        self._begin_run()
        self._wants_to_play = False
        self._command(Player.open, self._run_id, self.document)

    def update_on(self, row: int) -> None:
        self._command(Player.update_on, row)

    def set_weights(self, weights: Weights, gesture: object = None) -> None:
        """By hand, and in the model's own units."""
        if not (progress := self.progress) or not self.is_current:
            return
        report = progress.report
        before = _ByHand(self._run_id, report.clock.ticks, progress.weights_set_here)
        after = replace(before, weights=weights)
        self.undo_stack.push(Change(self.tr("Set weights"), self._apply, before, after, gesture))

    def _apply(self, hand: _ByHand) -> None:
        if hand.run_id == self._run_id:
            self._command(Player.set_weights, hand.weights, hand.ticks)

    def _can_go_on(self) -> bool:
        progress = self.progress
        if not self.is_current or self.snapshot is None:
            return True
        if progress is None:
            self.say(self.snapshot.obstacle)
            return False
        if not progress.finished or progress.report.status is Status.EPOCH_LIMIT:
            return True
        if progress.report.status is Status.CONVERGED and self.document.settings.iterative:
            self._worker.send(Player.play)  # so that it wakes for a new mistake
            self.say(WindowSay.ALREADY_CONVERGED())
        return False

    def _command(self, method: Callable[..., None], *arguments: object) -> None:
        self.say(None)
        self._worker.send(method, *arguments)
        self._expect_snapshot()

    def _expect_playing(self, playing: bool) -> None:
        """So that a second press counts even before the worker has answered."""
        self._wants_to_play = playing
        self._worker.mark()
        self.snapshot = replace(self.snapshot, playing=playing) if self.snapshot else None

    def _expect_snapshot(self) -> None:
        self._has_ticket = False
        if not self._patience.isActive():
            self._patience.start()

    def _admit_lag(self) -> None:
        self.lagging = True
        self.notice_changed.emit()

    def _set_document(self, document: Document) -> None:
        old, self.document = self.document, document
        if document.restarts_from(old):
            self._begin_run()
        self._worker.send(Player.edit, self._run_id, document)
        self._expect_snapshot()
        view = self.view
        if document.model_key != old.model_key:
            view = replace(view, step=0, speed=None)
        if document.settings.wants_smallest_steps and not old.settings.wants_smallest_steps:
            view = replace(view, step=[step.unit for step in document.model.steps].index(Unit.TICK))
        self._announce(view, same_data=document.source == old.source)

    def _announce(self, view: View, *, same_data: bool) -> None:
        """Everything is made to fit the new document before any view hears of it."""
        old_view, self.view = self.view, view
        self.pointer.fit_to(self.document.points, same_data=same_data)
        self._send_pace()
        self.notice = self.remedy = None
        self.document_changed.emit()
        self.notice_changed.emit()
        if view != old_view:
            self.view_changed.emit()

    def _begin_run(self) -> None:
        self._run_id += 1
        self._unseen = None
        if not self._stale.isActive():
            self._stale.start()

    def _send_pace(self) -> None:
        pace = self.step_size.unit, self.speed
        if pace != self._pace:
            self._pace = pace
            self._worker.send(Player.set_pace, *pace)

    def _receive(self, snapshot: Snapshot) -> None:
        self._worker.drawn()
        if self._worker.outdated:  # from before Train was pressed, and compiling may follow
            snapshot = replace(snapshot, playing=self._wants_to_play)
        if snapshot.run_id == self._run_id:
            self._stale.stop()
            self._patience.stop()
            self.lagging = False
            self.snapshot, self._unseen = snapshot, None
            self._wants_to_play = snapshot.playing
            self.snapshot_changed.emit()

    def _drop_snapshot(self) -> None:
        self.snapshot = None
        self.snapshot_changed.emit()

    def _wake(self) -> None:
        self._worker.touch()
