"""The point, or the bare spot of the canvas, that a panel is working out the numbers for."""

from dataclasses import dataclass

import numpy as np

from desktop_app.data.arrays import Floats
from desktop_app.data.problem import Problem
from desktop_app.text.messages import QT_TRANSLATE_NOOP, fill
from desktop_app.ui.plane.ink import Ink
from desktop_app.ui.plane.marks import Rings
from desktop_app.ui.points.projection import Projection
from desktop_app.ui.points.session import Session
from desktop_app.ui.theme import THEME
from desktop_app.ui.words import translate

_POINT = QT_TRANSLATE_NOOP("Lab", "Point {number}, at {place}")
_SPOT = QT_TRANSLATE_NOOP("Lab", "The spot {place}")
_LEGEND = QT_TRANSLATE_NOOP("Lab", "shown in the panel")
POINT_AT_IT = QT_TRANSLATE_NOOP("Lab", "Point at the canvas to work out another.")
UNDEFINED_HERE = QT_TRANSLATE_NOOP("Lab", "A feature is undefined here. Point somewhere else.")


@dataclass(frozen=True, eq=False)
class Pointed:
    title: str
    xy: Floats  # (1, 2) on the canvas
    z: Floats  # (1, features) as the model sees it
    row: int | None

    @property
    def is_defined(self) -> bool:
        return bool((np.abs(self.z) < 1e120).all())

    def mark(self) -> Rings:
        ink = Ink(THEME.highlight, 3)
        return Rings(self.xy, 1.2 * THEME.marker, ink=ink, legend=translate(_LEGEND))


def pointed(session: Session, problem: Problem) -> Pointed:
    """Where the pointer last was on the canvas; before that, the first training point."""
    points, projection = problem.points, Projection.of(session.document)
    last = session.pointer.last
    rows = np.flatnonzero(points.ids == last) if isinstance(last, int) else problem.train.rows
    if isinstance(last, tuple):
        row, x = None, projection.rows_at(np.array([last]))
        xy = projection.place(x)
    else:
        row = int(rows[0] if len(rows) else problem.train.rows[0])
        x, xy = points.x[[row]], projection.xy(points.take(np.array([row])))
    place = tuple(x[0, list(projection.columns)].tolist())
    title = fill(translate(_SPOT if row is None else _POINT), number=(row or 0) + 1, place=place)
    with np.errstate(over="ignore"):
        return Pointed(title, xy, problem.encode(x), row)
