"""How a document is being looked at. Saved with a project, but no part of undo."""

from dataclasses import dataclass

Bounds = tuple[float, float, float, float]  # left, right, bottom, top


@dataclass(frozen=True)
class View:
    bounds: Bounds | None = None  # None fits the data
    equal_scales: bool = True
    step: int = 0  # which of the model's step sizes
    speed: float | None = None  # steps a second; None is the model's own, 0 is flat out
    panel: str = ""
    snap: bool = False
    compare: tuple[str, ...] = ()  # the models shown side by side, in place of the one canvas
