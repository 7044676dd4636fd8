"""The canvas's points as a task for the child process, and its training as models to draw."""

from dataclasses import dataclass

import numpy as np

from desktop_app.course.coding.exercises import Exercise
from desktop_app.course.coding.loops import Loop, Step, Task
from desktop_app.course.coding.outcome import Ending, Recording, Training
from desktop_app.data.arrays import Ints
from desktop_app.data.problem import Problem, build_problem
from desktop_app.models.network import Layer, Network
from desktop_app.models.predictors import Linear, Predictor, predicted_classes
from desktop_app.models.protocol import Clock, Report, Status
from desktop_app.models.settings import Settings
from desktop_app.text.coding_sentences import CodingSay
from desktop_app.text.messages import InputError, Message
from desktop_app.training.document import Document

# Plain Python is slow, and the code has only seconds.
MAX_POINTS, MAX_FEATURES = 2000, 100

_ENDINGS = {
    Ending.CONVERGED: CodingSay.CONVERGED,
    Ending.EPOCH_LIMIT: CodingSay.EPOCH_LIMIT,
    Ending.CUT_SHORT: CodingSay.CUT_SHORT,
    Ending.DIVERGED: CodingSay.DIVERGED,
    Ending.FAULT: CodingSay.BROKE_OFF,
}


def problem_for(exercise: Exercise, document: Document) -> Problem:
    """What Run learns from. Raises `InputError` if the points do not suit the exercise."""
    loop, terms = exercise.loop, document.terms
    if len(terms) > MAX_FEATURES:
        raise InputError(CodingSay.TOO_MANY_FEATURES(count=len(terms), most=MAX_FEATURES))
    if document.points.is_regression and not loop.regresses:
        raise InputError(CodingSay.NEEDS_CLASSES())
    row_limit = min(document.row_limit or MAX_POINTS, MAX_POINTS)
    problem = build_problem(document.points, terms, not loop.by_point, row_limit)
    if len(problem.classes) > 2 and not loop.many_classes:
        raise InputError(CodingSay.NEEDS_TWO_CLASSES(count=len(problem.classes)))
    return problem


def task_for(problem: Problem, learning_rate: float, epochs: int, seed: int) -> Task:
    train, test = problem.train, problem.test
    y, test_y = (part.y if problem.is_regression else part.labels for part in (train, test))
    kept = slice(None, None, len(test) // MAX_POINTS + 1)
    classes = len(problem.classes)
    return Task(train.x, y, test.x[kept], test_y[kept], classes, learning_rate, epochs, seed)


@dataclass(frozen=True, eq=False)
class Replay:
    """A finished training, to be looked at step by step. That runs no code."""

    loop: Loop
    problem: Problem
    training: Training

    @property
    def last(self) -> int:
        """The last position. A perceptron that stopped too soon waits for the step it missed."""
        training = self.training
        last = len(training.own.steps) - 1
        if training.own.ending is Ending.CONVERGED and training.first_wrong_step:
            return max(last, training.first_wrong_step)
        return last

    def report(self, recording: Recording, position: int) -> Report:
        """The model of either training at a position, as the canvas's shading wants it."""
        predictor, problem = self._predictor(_step(recording, position)), self.problem
        wrong = np.zeros(len(problem.points), dtype=np.bool_)
        return Report(problem, Settings(), Clock(), Status.TRAINING, predictor, np.empty(0), wrong)

    def wrong_rows(self, position: int) -> Ints:
        """The rows of the table that the student's model has wrong."""
        if self.problem.is_regression or not position:
            return np.empty(0, dtype=np.int64)
        predictor, rows = self._predictor(_step(self.training.own, position)), []
        for part in (self.problem.train, self.problem.test):
            scores = predictor.scores(part.x)
            if self.loop.by_point and part is self.problem.train:  # a point on the line is too
                rows.append(part.rows[part.signs * scores[:, 0] <= 0])
            else:
                rows.append(part.rows[predicted_classes(scores) != part.labels])
        return np.concatenate(rows)

    def row_in_focus(self, position: int) -> int | None:
        """The row that a perceptron has just updated on, or has first gone wrong on."""
        training = self.training
        is_first_wrong = position == training.first_wrong_step
        point = (
            training.first_wrong_point if is_first_wrong else _step(training.own, position).point
        )
        return None if point is None else int(self.problem.train.rows[point])

    def goes_wrong_at(self, position: int) -> bool:
        """Whether this is the first wrong step, or the one at which the code broke off."""
        broke_off = position == self.last and self.training.own.ending is Ending.FAULT
        return broke_off or position == self.training.first_wrong_step

    def message(self, position: int) -> Message:
        """What the student's training did at this position."""
        own, row = self.training.own, self.row_in_focus(position)
        if position == self.training.first_wrong_step:
            return CodingSay.GOES_WRONG() if row is None else CodingSay.GOES_WRONG_ON(point=row + 1)
        if position == self.last:
            return _ENDINGS[own.ending](count=len(own.steps) - 1)
        if not position:
            return CodingSay.AT_START()
        if row is None:
            return CodingSay.DESCENDED(epoch=position)
        w, b = _step(own, position).weights
        return CodingSay.UPDATED(point=row + 1, w=tuple(w.tolist()), b=float(b))

    def _predictor(self, step: Step) -> Predictor:
        if len(step.weights) > 2:
            w1, b1, w2, b2 = step.weights
            return Network((Layer(w1, b1, "tanh"), Layer(w2, b2, "none")), soft=True)
        w, b = step.weights
        return Linear(np.atleast_2d(w), np.atleast_1d(b), self.loop.soft)


def _step(recording: Recording, position: int) -> Step:
    return recording.steps[min(position, len(recording.steps) - 1)]
