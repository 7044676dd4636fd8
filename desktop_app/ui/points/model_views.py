"""Which panels and canvas marks go with each model."""

from collections.abc import Callable
from dataclasses import dataclass

from desktop_app.ui.points.panel import Panel
from desktop_app.ui.points.perceptron.dual_panel import DualPanel
from desktop_app.ui.points.perceptron.marks import perceptron_marks
from desktop_app.ui.points.perceptron.proof_panel import ProofPanel
from desktop_app.ui.points.perceptron.step_panel import StepPanel
from desktop_app.ui.points.perceptron.table_panel import TablePanel
from desktop_app.ui.points.point_table import PointTable
from desktop_app.ui.points.session import Session
from desktop_app.ui.points.stage import Decor, Stage


@dataclass(frozen=True)
class ModelViews:
    panels: tuple[type[Panel], ...] = ()
    decorators: tuple[Callable[[Stage], Decor], ...] = ()


_OWN = {
    "perceptron": ModelViews((StepPanel, ProofPanel, TablePanel, DualPanel), (perceptron_marks,)),
}
_SHARED = ModelViews((PointTable,))


def views_for(session: Session) -> ModelViews:
    own = _OWN.get(session.document.model_key, ModelViews())
    return ModelViews(own.panels + _SHARED.panels, own.decorators + _SHARED.decorators)
