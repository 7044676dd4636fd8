"""An immutable table of labelled points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from desktop_app.data.arrays import Bools, Floats, Ints, frozen

MAX_ROWS = 1_000_000
MAX_COLUMNS = 1_000
MAX_CLASSES = 32
MAX_DRAWN_CLASSES = 10
# Scores are sums of squares of values, and have to stay finite.
MAX_MAGNITUDE = 1e100

TWO_CLASSES = ("-1", "+1")


@dataclass(frozen=True, eq=False)
class Points:
    x: Floats  # (rows, columns)
    y: Floats  # (rows,) an index into `classes`, or the target when there are no classes
    test: Bools  # (rows,) held out of training
    drawn: Bools  # (rows,) placed or changed by the user, so no generator may replace it
    ids: Ints  # (rows,) unique; follows a point through edits and reordering
    columns: tuple[str, ...]
    label: str
    classes: tuple[str, ...]  # of two, the first is -1; none means regression

    def __post_init__(self) -> None:
        for array in (self.x, self.y, self.test, self.drawn, self.ids):
            frozen(array)

    @classmethod
    def of(
        cls,
        x: ArrayLike,
        y: ArrayLike,
        classes: Sequence[str] = TWO_CLASSES,
        columns: Sequence[str] | None = None,
        label: str = "y",
    ) -> Self:
        """Training points from `x` (rows, columns) and `y` (rows,)."""
        values = np.array(x, dtype=np.float64, order="C")
        rows, width = values.shape
        return cls(
            x=values,
            y=np.array(y, dtype=np.float64),
            test=np.zeros(rows, dtype=np.bool_),
            drawn=np.zeros(rows, dtype=np.bool_),
            ids=np.arange(rows, dtype=np.int64),
            columns=tuple(columns or (f"x{j + 1}" for j in range(width))),
            label=label,
            classes=tuple(classes),
        )

    def __len__(self) -> int:
        return len(self.y)

    @property
    def is_regression(self) -> bool:
        return not self.classes

    @cached_property
    def labels(self) -> Ints:
        """Each row's index into `classes`. Regression has the one group 0."""
        if self.is_regression:
            return frozen(np.zeros(len(self), dtype=np.int64))
        return frozen(self.y.astype(np.int64))

    def has_rows_of(self, other: "Points") -> bool:
        """A quick test that at most names differ: edits share the arrays that they leave alone."""
        return self.x is other.x and self.y is other.y and self.test is other.test

    def equals(self, other: "Points") -> bool:
        """Row for row, whatever the names."""
        pairs = (
            (self.x, other.x),
            (self.y, other.y),
            (self.test, other.test),
            (self.ids, other.ids),
        )
        return all(mine is theirs or np.array_equal(mine, theirs) for mine, theirs in pairs)

    def class_counts(self) -> Ints:
        return np.bincount(self.labels, minlength=len(self.classes))

    def take(self, rows: Ints | Bools) -> Self:
        return replace(
            self,
            x=self.x[rows],
            y=self.y[rows],
            test=self.test[rows],
            drawn=self.drawn[rows],
            ids=self.ids[rows],
        )
