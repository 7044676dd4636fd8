"""Runs an experiment in the pool, and hands over its results as they arrive."""

import threading
from collections import deque
from concurrent.futures import CancelledError
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from desktop_app.text.messages import InputError, Message
from desktop_app.training.document import Document
from desktop_app.training.experiments import Trial, Variant, trials, variants
from desktop_app.training.questions import QUESTIONS
from desktop_app.training.view import Asked
from desktop_app.ui.jobs import Jobs

_REFRESH_MILLISECONDS = 80
_RESULTS_KEPT = 10


@dataclass(frozen=True, eq=False)
class Plan:
    document: Document
    knob: str
    values: str
    seeds: int

    @classmethod
    def of(cls, asked: Asked, canvas: Document) -> "Plan":
        document = QUESTIONS[asked.question].document(canvas, own_points=asked.own_points)
        return cls(document, asked.knob, asked.values, asked.seeds)

    def is_like(self, other: "Plan") -> bool:
        a, b = self.document, other.document
        return (
            (self.knob, self.values, self.seeds) == (other.knob, other.values, other.seeds)
            and (a.model_key, a.settings, a.features) == (b.model_key, b.settings, b.features)
            and a.points.equals(b.points)
        )


@dataclass(eq=False)
class Results:
    """The pool's thread only appends, and the GUI thread only reads."""

    plan: Plan
    variants: list[Variant] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)
    cancelled: threading.Event = field(default_factory=threading.Event)
    refusal: Message | None = None

    @property
    def total(self) -> int:
        return len(self.variants) * self.plan.seeds


class Runner(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self.results: Results | None = None
        self._earlier: deque[Results] = deque(maxlen=_RESULTS_KEPT)
        self._timer = QTimer(self, interval=_REFRESH_MILLISECONDS)
        self._timer.timeout.connect(self.changed)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, plan: Plan) -> None:
        self.cancel()
        self.results = Results(plan)
        self._earlier.append(self.results)
        self._timer.start()
        self._jobs.start(partial(self._work, self.results), self._finish)
        self.changed.emit()

    def cancel(self) -> None:
        """What has arrived stays."""
        if self.results and self.running:
            self.results.cancelled.set()
            self._finish(self.results)

    def earlier(self, plan: Plan) -> Results | None:
        return next((old for old in reversed(self._earlier) if old.plan.is_like(plan)), None)

    def show(self, plan: Plan | None) -> None:
        """The results that this plan had earlier, or failing those, new ones."""
        known = self.earlier(plan) if plan else None
        if plan and not known:
            self.start(plan)
        elif known is not self.results:
            self.cancel()
            self.results = known
            self.changed.emit()

    def _work(self, results: Results) -> Results:
        def stop_if_asked() -> None:
            self._jobs.stop_if_closed()
            if results.cancelled.is_set():
                raise CancelledError

        plan = results.plan
        try:
            results.variants.extend(variants(plan.document, plan.knob, plan.values))
            for trial in trials(results.variants, plan.seeds, stop_if_asked):
                stop_if_asked()
                results.trials.append(trial)
        except InputError as error:
            results.refusal = error.message
        return results

    def _finish(self, results: Results) -> None:
        if results is self.results:
            self._timer.stop()
            self.changed.emit()
