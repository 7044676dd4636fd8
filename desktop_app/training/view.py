"""How a document is being looked at. Saved with a project, but no part of undo."""

from dataclasses import dataclass, field
from typing import Literal, get_args

Bounds = tuple[float, float, float, float]  # left, right, bottom, top
Workspace = Literal["points", "images", "experiments"]
Enlarged = Literal["", "canvas", "panel"]
# What a lesson can keep back: three results, and the four lines of the convergence proof.
Secret = Literal["verdict", "separator", "total", "proof-1", "proof-2", "proof-3", "proof-4"]

WORKSPACES: tuple[Workspace, ...] = get_args(Workspace)
SECRETS: tuple[Secret, ...] = get_args(Secret)
RESULTS, PROOF_LINES = SECRETS[:3], SECRETS[3:]


@dataclass(frozen=True)
class Asked:
    """The experiment that is set up."""

    question: str
    knob: str
    values: str
    seeds: int
    measure: str
    own_points: bool = False
    ran: bool = False  # its results are not kept, since running it again gives the same


@dataclass(frozen=True)
class View:
    bounds: Bounds | None = None  # None fits the data
    equal_scales: bool = True
    step: int = 0  # which of the model's step sizes
    speed: float | None = None  # steps a second; None is the model's own, 0 is flat out
    panel: str = ""
    snap: bool = False
    compare: tuple[str, ...] = ()  # the models shown side by side, in place of the one canvas
    workspace: Workspace = "points"
    enlarged: Enlarged = ""
    hidden: tuple[Secret, ...] = ()
    options: dict[str, int] = field(default_factory=dict)  # choices inside panels; never changed
    experiment: Asked | None = None
    practising: bool = False  # the student works the perceptron by hand, and the run is not shown


def with_secret(hidden: tuple[Secret, ...], secret: Secret, hide: bool) -> tuple[Secret, ...]:
    """Any line of the proof stands for all of them."""
    meant = PROOF_LINES if secret in PROOF_LINES else (secret,)
    return tuple(each for each in SECRETS if (hide if each in meant else each in hidden))
