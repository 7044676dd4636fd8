"""A network's activation function and its derivative, with the points as one unit sees them."""

import numpy as np

from desktop_app.data.arrays import Floats
from desktop_app.models.mlp.settings import ACTIVATION_TITLES
from desktop_app.models.network import ACTIVATIONS, SLOPES, Network
from desktop_app.models.protocol import Report
from desktop_app.text.messages import QT_TRANSLATE_NOOP, fill
from desktop_app.text.numbers import rounded
from desktop_app.ui.plane.ink import Ink
from desktop_app.ui.points.function_plot import MOST_POINTS, FunctionPlot, reach_of
from desktop_app.ui.points.panel import Panel
from desktop_app.ui.points.pointed import UNDEFINED_HERE, pointed
from desktop_app.ui.points.session import Session
from desktop_app.ui.points.stage import Decor, Stage
from desktop_app.ui.theme import THEME
from desktop_app.ui.widgets.fields import Combo
from desktop_app.ui.widgets.formula import typeset
from desktop_app.ui.widgets.layout import Label, column
from desktop_app.ui.widgets.rich_text import plain
from desktop_app.ui.words import shown, translate


class ActivationPanel(Panel):
    key = "activation"
    title = QT_TRANSLATE_NOOP("Lab", "Activation")
    hint = QT_TRANSLATE_NOOP("Lab", "What a hidden unit does to its score, and how steeply.")
    follows_pointer = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._unit = (0, 0)
        self.units = Combo(self.tr("Unit"), self.tr("The hidden unit whose scores are shown."))
        self.units.chosen.connect(self._choose)
        self._where = Label(role="muted", wrap=True)
        self.value, self.slope = (
            FunctionPlot(name, "z") for name in (self.tr("Activation"), self.tr("Derivative"))
        )
        note = Label(
            self.tr("Where the derivative is near 0, a point teaches this unit nothing."),
            "small",
            wrap=True,
        )
        layout = column(self.units, self._where, gap=4)
        for plot in (self.value, self.slope):
            layout.addLayout(plot.layout, 1)
        layout.addWidget(note)
        self.hold(layout)

    def refresh(self) -> None:
        if not (report := self.report(Report)) or not isinstance(
            network := report.predictor, Network
        ):
            return
        hidden = network.layers[:-1]
        if not hidden:
            self.stand_down(
                self.tr("With no hidden layer there is no activation, and the network is linear.")
            )
            return
        self.stand_down("")
        units = [(i, j) for i, layer in enumerate(hidden) for j in range(len(layer.bias))]
        self._unit = self._unit if self._unit in units else units[0]
        name = self.tr("Layer {layer}, unit {unit}")
        self.units.offer(
            [(u, fill(name, layer=u[0] + 1, unit=u[1] + 1)) for u in units], self._unit
        )

        problem, at = report.problem, pointed(self.session, report.problem)
        every = 1 + len(problem.train) // MOST_POINTS
        scores = self._scores(network, problem.train.x[::every])
        chosen = float(self._scores(network, at.z)[0]) if at.is_defined else None
        self._where.setText(at.title if at.is_defined else translate(UNDEFINED_HERE))
        activation, points = (
            hidden[self._unit[0]].activation,
            problem.points.take(problem.train.rows[::every]),
        )
        for plot, title, formula, function in (
            (
                self.value,
                f"σ = {shown(ACTIVATION_TITLES[activation])}",
                "σ({})",
                ACTIVATIONS[activation],
            ),
            (self.slope, self.tr("Derivative"), "σ′({})", SLOPES[activation]),
        ):
            working = formula.format("z")
            if chosen is not None:
                result = function(np.array([chosen]))[0]
                working = f"{formula.format(rounded(chosen, 3))} = {rounded(result, 3)}"
            plot.heading.setText(
                f"<b>{plain(title)}</b> &nbsp;{typeset(working, size=THEME.sentence)}"
            )
            plot.show(function, reach_of(scores, 4.0), points, scores, chosen, ink=Ink(width=2))

    def decor(self, stage: Stage) -> Decor:
        progress = stage.progress
        return Decor([pointed(self.session, progress.report.problem).mark()] if progress else [])

    def _scores(self, network: Network, z: Floats) -> Floats:
        layer, unit = self._unit
        with np.errstate(all="ignore"):
            return np.nan_to_num(network.forward(z)[layer].z[:, unit]).clip(-1e200, 1e200)

    def _choose(self, unit: tuple[int, int]) -> None:
        self._unit = unit
        self.changed.emit()
