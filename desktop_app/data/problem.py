"""The points as a model sees them: features made, scaled, and split into training and test."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from desktop_app.data.arrays import Floats, Ints, frozen
from desktop_app.data.features import Term, expand
from desktop_app.data.points import Points
from desktop_app.text.data_sentences import DataSay
from desktop_app.text.messages import InputError, Message

_ROWS_NAMED = 6
# The square of a smaller spread underflows.
_LEAST_SPREAD = 1e-150


@dataclass(frozen=True, eq=False)
class Scaling:
    """z = (x - offset) / scale, for each feature."""

    offset: Floats
    scale: Floats

    @classmethod
    def none(cls, width: int) -> "Scaling":
        return cls(np.zeros(width), np.ones(width))

    @classmethod
    def standard(cls, x: Floats) -> "Scaling":
        spread = x.std(axis=0)
        constant = (np.ptp(x, axis=0) == 0) | (spread <= _LEAST_SPREAD)
        return cls(np.where(constant, x[0], x.mean(axis=0)), np.where(constant, 1.0, spread))

    @cached_property
    def is_identity(self) -> bool:
        return not self.offset.any() and bool((self.scale == 1).all())

    def apply(self, x: Floats) -> Floats:
        return x if self.is_identity else (x - self.offset) / self.scale

    def undo(self, z: Floats) -> Floats:
        return z * self.scale + self.offset


@dataclass(frozen=True, eq=False)
class Part:
    """The training or the test points."""

    x: Floats  # (n, features)
    y: Floats  # (n,) an index into the problem's classes, or the target
    rows: Ints  # (n,) where each is in the table of points

    def __len__(self) -> int:
        return len(self.y)

    @cached_property
    def labels(self) -> Ints:
        return self.y.astype(np.int64)

    @cached_property
    def signs(self) -> Floats:
        """-1 for the first of two classes, +1 for the second."""
        return 2 * self.y - 1

    @cached_property
    def x_hat(self) -> Floats:
        """(n, features + 1): each point with a 1 appended, so that b is one more weight."""
        return np.column_stack([self.x, np.ones(len(self))])


@dataclass(frozen=True, eq=False)
class Problem:
    points: Points
    terms: tuple[Term, ...]
    scaling: Scaling
    classes: tuple[int, ...]  # those of `points` that have training points; none in regression
    train: Part
    test: Part
    notes: tuple[Message, ...]

    @property
    def width(self) -> int:
        return len(self.terms)

    @property
    def outputs(self) -> int:
        """One score serves regression and two classes; more classes get one each."""
        return len(self.classes) if len(self.classes) > 2 else 1

    @property
    def is_regression(self) -> bool:
        return not self.classes

    @property
    def is_two_class(self) -> bool:
        return len(self.classes) == 2

    def feature_names(self) -> list[str]:
        return [term.name(self.points.columns) for term in self.terms]

    def encode(self, x: Floats) -> Floats:
        """Rows in the user's columns to rows for the model; NaN where a feature is undefined."""
        return self.scaling.apply(expand(self.terms, x))

    def training_index(self, row: int) -> int | None:
        index = int(np.searchsorted(self.train.rows, row))
        return index if index < len(self.train) and self.train.rows[index] == row else None


def pose(points: Points, terms: tuple[Term, ...], scaling: Scaling | bool = False) -> Problem:
    """Raises `InputError` when there is nothing to learn. `scaling=True` standardises afresh."""
    if not len(points):
        raise InputError((DataSay.NO_TARGETS if points.is_regression else DataSay.NO_POINTS)())
    if not terms:
        raise InputError(DataSay.NO_FEATURES())
    x = expand(terms, points.x)
    undefined = np.isnan(x)
    usable = ~undefined.any(axis=1)
    notes = tuple(
        _undefined_note(term.name(points.columns), np.flatnonzero(undefined[:, j]))
        for j, term in enumerate(terms)
        if undefined[:, j].any()
    )
    training = usable & ~points.test
    try:
        classes = _classes_to_learn(points, points.labels[training], points.labels[usable])
    except InputError as error:
        if notes:
            # A feature is blamed only if there would be something to learn without it.
            _classes_to_learn(points, points.labels[~points.test], points.labels)
            raise InputError(DataSay.TOO_FEW_DEFINED(cause=notes[0])) from error
        raise
    if isinstance(scaling, bool):
        scaling = Scaling.standard(x[training]) if scaling else Scaling.none(len(terms))
    z = scaling.apply(x)
    y = np.searchsorted(classes, points.labels).astype(np.float64) if classes else points.y
    train, test = (
        Part(z[rows], y[rows], frozen(rows))
        for rows in (np.flatnonzero(training), np.flatnonzero(usable & points.test))
    )
    return Problem(points, terms, scaling, classes, train, test, notes)


def _classes_to_learn(points: Points, training: Ints, usable: Ints) -> tuple[int, ...]:
    if not len(training):
        raise InputError(DataSay.ONLY_TEST_POINTS())
    if points.is_regression:
        return ()
    taught = np.flatnonzero(np.bincount(training)).tolist()
    for label in np.flatnonzero(np.bincount(usable)).tolist():
        if label not in taught:
            raise InputError(DataSay.CLASS_ONLY_IN_TEST(name=points.classes[label]))
    if len(taught) == 1:
        raise InputError(DataSay.ONE_CLASS(name=points.classes[taught[0]]))
    return tuple(taught)


def _undefined_note(feature: str, rows: Ints) -> Message:
    named: list[object] = [str(row + 1) for row in rows[:_ROWS_NAMED]]
    if len(rows) > _ROWS_NAMED:
        named.append("…")
    return DataSay.FEATURE_UNDEFINED(feature=feature, count=len(rows), rows=named)
