"""One model learning one document. The window and the command line both drive this."""

import math
import time
from dataclasses import dataclass
from typing import cast

import numpy as np

from desktop_app.data.arrays import Floats, frozen
from desktop_app.data.edits import surviving_rows
from desktop_app.data.problem import Problem
from desktop_app.models.protocol import (
    Adjustable,
    Clock,
    Learner,
    Metric,
    Report,
    Status,
    SupportsManualUpdates,
    Unit,
    Weights,
)
from desktop_app.text.messages import InputError
from desktop_app.text.run_sentences import RunSay
from desktop_app.training.cursor import Cursor
from desktop_app.training.curves import Curves
from desktop_app.training.document import Document
from desktop_app.training.timeline import Checkpoint, Intervention, Timeline

_SLICE_SECONDS = 0.004
# A short slice may miss work that comes only now and then, so the next is at most this much longer.
_SLICE_GROWTH = 32


@dataclass(frozen=True, eq=False)
class History:
    """A run as a value, for saving."""

    interventions: tuple[Intervention, ...]
    now: Checkpoint
    head: Clock
    curves: Floats


class Run:
    """A training run that can be moved to any position, and edited there."""

    def __init__(self, history: History, learner: Learner | None = None) -> None:
        """`learner`, if given, is at the position `history.now`."""
        self.timeline = Timeline(list(history.interventions))
        self.head = history.head  # the furthest position reached
        self._cursor = Cursor(self.timeline, history.now, learner)
        self._curves = Curves(history.curves)
        self._slice_ticks, self._paced_document = 1, self.document
        self._report: Report | None = None

    @classmethod
    def start(cls, document: Document) -> "Run":
        """Start a run at position 0. Raises `InputError` when there is nothing to learn."""
        problem = document.problem()
        learner = document.model.start(problem, document.settings, document.seed)
        checkpoint = Checkpoint(document, problem, learner.clock, learner.state())
        beginning = Intervention(checkpoint, checkpoint)
        history = History((beginning,), checkpoint, checkpoint.clock, learner.measure())
        return cls(history, learner)

    def history(self) -> History:
        interventions = tuple(self.timeline.interventions)
        return History(interventions, self._cursor.checkpoint(), self.head, self._curves.rows)

    @property
    def clock(self) -> Clock:
        return self._cursor.clock

    @property
    def first(self) -> Clock:
        """The earliest position kept: 0, unless there have been very many edits."""
        return self.timeline.interventions[0].after.clock

    @property
    def document(self) -> Document:
        """The document as it was at this position."""
        return self._cursor.document

    @property
    def latest(self) -> Checkpoint:
        """The checkpoint just after the last intervention."""
        return self.timeline.interventions[-1].after

    @property
    def finished(self) -> bool:
        return self._cursor.finished

    def report(self) -> Report:
        if self._report is None:
            ticks = self.clock.ticks
            rows = self._curves.between(self.timeline.last_intervention(ticks).ticks, ticks)
            self._report = self._cursor.learner.report().with_curves(rows)
        return self._report

    def curves(self) -> Floats:
        """Return every row of the curves up to and including this position."""
        return frozen(np.vstack([self._curves.before(self.clock.ticks), self.report().curve_row]))

    def step_before(self, unit: Unit) -> int:
        """The count to go to for one step back; from inside an epoch, that is its start."""
        if unit is Unit.EPOCH:
            return math.ceil(float(self.report().metrics[Metric.EPOCHS])) - 1
        return self.clock[unit] - 1

    def aim(self, goal: Clock) -> None:
        """Jump as near as is known to the first position that reaches `goal`."""
        checkpoint = self.timeline.checkpoint_before(goal)
        if self.clock.has_reached(goal) or checkpoint.clock.ticks > self.clock.ticks:
            self._cursor.jump(checkpoint)
            self._report = None

    def advance(self, goal: Clock) -> bool:
        """Work towards `goal` for a few milliseconds. Returns whether there is more to do."""
        clock = self.clock
        if self.finished or clock.has_reached(goal):
            return False
        self._report = None
        if self._paced_document is not self.document:  # after an edit, a tick may take far longer
            self._slice_ticks, self._paced_document = 1, self.document
        start, ticks, began = clock.ticks, self._slice_ticks, time.perf_counter()
        rows, intervention = self._cursor.advance(
            goal._replace(ticks=min(goal.ticks, start + ticks))
        )
        seconds, clock = time.perf_counter() - began, self.clock
        pace = (clock.ticks - start) / max(seconds, 1e-6)
        if intervention is None and (seconds > _SLICE_SECONDS or clock.ticks - start == ticks):
            self._slice_ticks = max(1, min(int(pace * _SLICE_SECONDS), _SLICE_GROWTH * ticks))
        if clock.ticks > self.head.ticks:
            self._curves.extend(rows[rows[:, Metric.TICKS] > self.head.ticks])
            self.head = clock
        if self.timeline.checkpoint_is_due(clock.ticks, seconds):
            self.timeline.add_checkpoint(self._cursor.checkpoint())
        return not (self.finished or clock.has_reached(goal))

    def go_to(self, goal: Clock) -> None:
        self.aim(goal)
        while self.advance(goal):
            pass

    def finish(self) -> None:
        self.go_to(Clock())

    def revised(self, document: Document) -> "Run":
        """This run carried on with an edited document, or a new one where it cannot be.

        Raises `InputError`, and changes nothing, when there is nothing to learn.
        """
        latest = self.latest
        if document.restarts_from(latest.document):
            return Run.start(document)
        # The scaling stays as it was, since the weights are expressed in it.
        problem = document.problem(latest.problem.scaling)
        before, by_hand = self._before_edits()
        if _differs_only_in_names(document, latest.document):
            return self
        if (
            problem.classes != latest.problem.classes
            or (self.clock.ticks == 0 and by_hand is None)
            or self.report().status is Status.DIVERGED
            or not self._shares_points(problem)
        ):
            return Run.start(document)
        self._intervene(before, document, problem, by_hand)
        return self

    def set_weights(self, by_hand: Weights | None) -> None:
        """Set weights by hand, in the model's own units. None takes back those set here."""
        if not isinstance(self._cursor.learner, Adjustable) or not (
            by_hand is None or type(by_hand) is type(self.report().predictor)
        ):
            raise InputError(RunSay.CANNOT_STEER())
        self._intervene(self._before_edits()[0], self.latest.document, self.latest.problem, by_hand)

    def update_on(self, row: int) -> None:
        """Make this row of the table the next update. Raises `InputError` if it cannot be."""
        here = self._cursor.checkpoint()
        learner = here.learner()
        self._with_manual_updates(learner).update_on(row)
        picked = Checkpoint(here.document, here.problem, learner.clock, learner.state())
        self._intervene(picked, self.latest.document, self.latest.problem, None)

    def allow_more_epochs(self) -> None:
        """Raise the epoch limit from this position on."""
        before, by_hand = self._before_edits()
        self._branch(
            Intervention(
                _with_more_epochs(before), _with_more_epochs(self._cursor.checkpoint()), by_hand
            )
        )

    def _with_manual_updates(self, learner: Learner) -> SupportsManualUpdates:
        if not self.document.model.manual_updates:
            raise InputError(RunSay.CANNOT_STEER())
        return cast(SupportsManualUpdates, learner)

    def _before_edits(self) -> tuple[Checkpoint, Weights | None]:
        """Return this position as training left it, and the weights since set by hand, if any."""
        intervention = self.timeline.intervention_at(self.clock.ticks)
        return (
            (intervention.before, intervention.by_hand)
            if intervention
            else (self._cursor.checkpoint(), None)
        )

    def _shares_points(self, problem: Problem) -> bool:
        old, new = self.latest.problem.points, problem.points
        return np.array_equal(old.ids, new.ids) or bool((surviving_rows(old, new) >= 0).any())

    def _intervene(
        self, before: Checkpoint, document: Document, problem: Problem, by_hand: Weights | None
    ) -> None:
        learner = before.learner().carried_to(problem, document.settings)
        if by_hand is not None:
            cast(Adjustable, learner).set_weights(by_hand)
        self._branch(
            Intervention(
                before, Checkpoint(document, problem, learner.clock, learner.state()), by_hand
            )
        )

    def _branch(self, intervention: Intervention) -> None:
        """Go on from this intervention, and forget all that came after its position."""
        self.timeline.branch(intervention)
        self._cursor.jump(intervention.after)
        self._report = None
        self.head = self.clock
        self._curves.cut_at(intervention.ticks)
        self._curves.extend(self.report().curve_row)


def _with_more_epochs(checkpoint: Checkpoint) -> Checkpoint:
    learner = checkpoint.learner()
    learner.allow_more_epochs()
    return Checkpoint(checkpoint.document, checkpoint.problem, checkpoint.clock, learner.state())


def _differs_only_in_names(new: Document, old: Document) -> bool:
    """Tell whether an edit changed only what a model cannot see, such as names and axes."""
    return new.settings.trains_like(old.settings) and new.points.equals(old.points)
