"""Working the perceptron by hand on the canvas: placing its line, and picking its next update."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt

from desktop_app.data.arrays import Floats
from desktop_app.data.problem import Problem
from desktop_app.models.perceptron.report import PerceptronReport
from desktop_app.text.messages import QT_TRANSLATE_NOOP
from desktop_app.text.window_sentences import WindowSay
from desktop_app.ui.plane.ink import Ink
from desktop_app.ui.plane.marks import Mark
from desktop_app.ui.points.session import Session
from desktop_app.ui.points.stage import Grip
from desktop_app.ui.points.tools import Tool
from desktop_app.ui.theme import THEME

_Line = tuple[Floats, float]


class LineTool(Tool):
    title = QT_TRANSLATE_NOOP("Lab", "Line")
    hint = QT_TRANSLATE_NOOP(
        "Lab",
        "Drag the line or its handles, drag elsewhere to draw a new one, "
        "or click a mistake to make it the next update.",
    )
    icon, key = "vector-line", "H"
    cursor = Qt.CursorShape.ArrowCursor

    _held: _Line | None = None

    @staticmethod
    def suits(session: Session) -> bool:
        document = session.document
        return document.model.steerable and not (
            document.points.is_regression or session.view.compare
        )

    def press(self, at: QPointF, label: int) -> None:
        self._start, self._held = self.canvas.frame.to_data(at), None
        if line := self._line():
            w, b = line
            pixels_away = abs(w @ self._start + b) / np.hypot(*(w / self.canvas.frame.scale))
            self._held = line if pixels_away <= 1.5 * THEME.reach else None

    def drag(self, at: QPointF) -> None:
        canvas, problem = self.canvas, self._problem()
        if problem is None:
            self.session.say(WindowSay.CANNOT_DRAG_LINE())
            return
        here = canvas.frame.to_data(at)
        if self._held:
            w, b = self._held
            self._place(w, b - float(w @ (here - self._start)), canvas.gesture)
            return
        start = here - (0, 1) if canvas.projection.number_line else self._start
        w = _normal(start, here)
        sides = canvas.projection.xy(problem.points)[problem.train.rows] @ w - w @ here
        facing = 1 if np.sign(sides) @ problem.train.signs >= 0 else -1
        self._through(facing * w, here, canvas.gesture)

    def click(self, at: QPointF) -> None:
        row = self.canvas.mistake_at(at, ringed_only=False)
        row = self.canvas.row_at(at) if row is None else row
        if row is not None:
            self.session.update_on(row)

    def marks(self, at: QPointF | None) -> list[Mark]:
        line = self._line()
        ends = self.canvas.frame.crossing(*line) if line else None
        if line is None or ends is None or self.canvas.projection.number_line:
            return []
        handles = np.array([[0.75, 0.25], [0.25, 0.75]]) @ ends
        return [
            Grip(
                own[None],
                6,
                THEME.card,
                ink=Ink(width=2),
                drag=partial(self._turn, line, own, pivot),
            )
            for own, pivot in (handles, handles[::-1])
        ]

    def _turn(self, line: _Line, own: Floats, pivot: Floats, to: Floats, gesture: object) -> None:
        length = np.sign(_normal(pivot, own) @ line[0]) * np.hypot(*line[0])
        self._through(length * _normal(pivot, to), pivot, gesture)

    def _through(self, w: Floats, spot: Floats, gesture: object) -> None:
        pull = np.abs(w / self.canvas.frame.scale)
        if pull.any():
            # Each weight keeps the digits that move the line by about a pixel.
            steps = 10 ** np.floor(np.log10(pull.max() * np.abs(self.canvas.frame.scale) / 100))
            w = np.array([_to_step(*pair) for pair in zip(w, steps, strict=True)])
            self._place(w, -float(w @ spot), gesture)

    def _place(self, w: Floats, b: float, gesture: object) -> None:
        if problem := self._problem():
            step = 10 ** np.floor(np.log10(2 * np.hypot(*(w / self.canvas.frame.scale))))
            line = self.canvas.projection.linear(problem, w, _to_step(b, step))
            self.session.set_line(line, gesture)

    def _problem(self) -> Problem | None:
        """The problem, if its line is one that can be dragged."""
        progress = self.session.progress
        problem = progress.report.problem if progress else None
        if problem and problem.is_two_class and self.canvas.projection.is_faithful(problem):
            return problem
        return None

    def _line(self) -> _Line | None:
        progress, problem = self.session.progress, self._problem()
        if progress and problem and isinstance(progress.report, PerceptronReport):
            return self.canvas.projection.line(problem, progress.report.predictor)
        return None


def _normal(start: Floats, end: Floats) -> Floats:
    across, up = end - start
    length = max(float(np.hypot(across, up)), 1e-300)
    return np.array([up / length, -across / length])


def _to_step(value: float, step: float) -> float:
    return float(f"{round(value / step) * step:.14g}")
