"""What a model is given: chosen columns, and hand-made features of them."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from desktop_app.data.arrays import Floats
from desktop_app.data.points import MAX_MAGNITUDE
from desktop_app.text.numbers import short

TermKind = Literal["column", "abs", "log", "square", "product", "sin"]


@dataclass(frozen=True)
class Term:
    """One input of a model."""

    kind: TermKind
    column: int
    other: int = 0  # the second column of a product
    centre: float = 0.0  # the c of |x - c|

    def of(self, x: Floats) -> Floats:
        """Its value for each row of `x` (rows, columns); NaN where it is undefined."""
        own = x[:, self.column]
        match self.kind:
            case "column":
                return own
            case "abs":
                values = np.abs(own - self.centre)
            case "log":
                values = np.log(np.where(own > 0, own, np.nan))
            case "square":
                values = own * own
            case "product":
                values = own * x[:, self.other]
            case "sin":
                values = np.sin(own)
        return np.where(np.abs(values) <= MAX_MAGNITUDE, values, np.nan)

    def name(self, columns: tuple[str, ...]) -> str:
        own = columns[self.column]
        shift = f" {'−' if self.centre > 0 else '+'} {short(abs(self.centre))}"
        return {
            "column": own,
            "abs": f"|{own}{shift if self.centre else ''}|",
            "log": f"log {own}",
            "square": f"{own}²",
            "product": f"{own}·{columns[self.other]}",
            "sin": f"sin {own}",
        }[self.kind]

    def columns_used(self) -> set[int]:
        return {self.column, self.other} if self.kind == "product" else {self.column}


@dataclass(frozen=True)
class Features:
    terms: tuple[Term, ...]
    axes: tuple[int, int]  # the columns across and up the canvas
    axes_only: bool = False  # leave out every term that needs another column

    @classmethod
    def all_columns(cls, width: int) -> "Features":
        return cls(tuple(Term("column", j) for j in range(width)), (0, min(1, width - 1)))

    def in_use(self) -> tuple[Term, ...]:
        if not self.axes_only:
            return self.terms
        return tuple(term for term in self.terms if term.columns_used() <= set(self.axes))


def expand(terms: tuple[Term, ...], x: Floats) -> Floats:
    """(rows, columns) to (rows, terms)."""
    values = np.empty((len(x), len(terms)))
    for j, term in enumerate(terms):
        values[:, j] = term.of(x)
    return values
