"""The space of the hand-made features, where a linear model's bent boundary is straight."""

from dataclasses import replace
from functools import partial

import numpy as np

from desktop_app.data.features import Term, expand
from desktop_app.data.problem import Problem
from desktop_app.models.predictors import Linear
from desktop_app.models.protocol import Report
from desktop_app.text.messages import QT_TRANSLATE_NOOP
from desktop_app.training.document import Document
from desktop_app.ui.plane.frame import fit
from desktop_app.ui.plane.ink import Ink
from desktop_app.ui.plane.markers import marker_size, point_dots
from desktop_app.ui.plane.marks import Mark, Paths, Rings
from desktop_app.ui.plane.plane import Plane
from desktop_app.ui.points.features_box import term_title
from desktop_app.ui.points.panel import Panel
from desktop_app.ui.points.projection import Projection
from desktop_app.ui.points.session import Session
from desktop_app.ui.points.shading import BLANK, Shading, ShadingProbe
from desktop_app.ui.theme import THEME
from desktop_app.ui.widgets.fields import Combo
from desktop_app.ui.widgets.layout import Label, column, holding, row


class FeaturesPanel(Panel):
    key = "features"
    title = QT_TRANSLATE_NOOP("Lab", "Features")
    hint = QT_TRANSLATE_NOOP("Lab", "The same points and boundary, as the model sees them.")
    follows_pointer = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._picked: dict[int, Term] = {}  # by axis
        self._projection: Projection | None = None
        self._laid_out_for: object = None
        self._about = Label(wrap=True)
        self.axes = [
            Combo(self.tr("Across"), self.tr("The feature along the horizontal axis.")),
            Combo(self.tr("Up"), self.tr("The feature along the vertical axis.")),
        ]
        self._up_label = Label(self.tr("Up"))
        pickers = row(Label(self.tr("Across")), self.axes[0], self._up_label, self.axes[1])
        for axis, combo in enumerate(self.axes):
            combo.chosen.connect(partial(self._pick, axis))
            pickers.setStretchFactor(combo, 1)
        self._pickers = holding(pickers)
        self.plane = Plane(self.tr("Feature space"))
        self.plane.setMinimumHeight(200)
        self.plane.frame_changed.connect(self._ask_again)
        self.hold(column(self._about, self._pickers, self.plane, gap=6, grow=self.plane))

    @staticmethod
    def suits(document: Document) -> bool:
        return any(term.kind != "column" for term in document.features.in_use())

    def probe(self) -> ShadingProbe | None:
        if self._projection is None:
            return None
        return ShadingProbe(self.plane.frame.bounds, self._projection, in_features=True)

    def refresh(self) -> None:
        if not (report := self.report(Report)) or not (progress := self.session.progress):
            return
        self.stand_down("")
        problem = report.problem
        if (problem, dict(self._picked)) != self._laid_out_for:
            self._laid_out_for = problem, dict(self._picked)
            self._lay_out(problem)
        straight = isinstance(report.predictor, Linear)
        self._about.setText(
            self.tr("To the model, its line is straight. It bends only on the canvas.")
            if straight
            else self.tr("This is what the model is given.")
        )
        shading = progress.finding(self.key, Shading) or BLANK
        marks: list[Mark] = [Paths(shading.boundary, ink=Ink(width=THEME.line))]
        hovered = self.session.pointer.hovered_row(problem.points)
        if hovered is not None and np.isfinite(self._xy[hovered]).all():
            marks.append(Rings(self._xy[[hovered]], ink=Ink(THEME.highlight, 3)))
        self.plane.display(self._dots, marks, shading.picture)

    def _lay_out(self, problem: Problem) -> None:
        points, terms = problem.points, problem.terms
        features = expand(terms, points.x)
        shown = self._shown_terms(problem)
        rest = features[problem.train.rows].mean(axis=0)
        rest[list(shown)] = 0
        self._projection = Projection(shown, problem.is_regression, tuple(rest.tolist()))
        self._xy = self._projection.xy(replace(points, x=features))
        self._dots = point_dots(points, self._xy, 0.85 * marker_size(len(points)))

        names = [term_title(term, points.columns) for term in terms]
        self._pickers.setVisible(len(terms) > len(shown))
        for widget in (self._up_label, self.axes[1]):
            widget.setVisible(len(shown) > 1)
        for combo, index in zip(self.axes, shown, strict=False):
            combo.offer(list(zip(terms, names, strict=True)), terms[index])
        up = points.label if problem.is_regression else "".join(names[j] for j in shown[1:])
        self.plane.titles = names[shown[0]], up
        self.plane.number_line = self._projection.number_line
        sliced = len(terms) > len(shown)
        self.plane.caption = self.tr("A slice: the other features are at their means") * sliced
        self.plane.look_at(fit(self._xy)[0], equal_scales=False)
        self._ask_again()

    def _shown_terms(self, problem: Problem) -> tuple[int, ...]:
        """Those picked, then the hand-made ones, then the plain columns from the last."""
        terms = problem.terms
        picked = [terms.index(t) for _, t in sorted(self._picked.items()) if t in terms]
        made = [j for j, term in enumerate(terms) if term.kind != "column"]
        order = dict.fromkeys([*picked, *made, *reversed(range(len(terms)))])
        return tuple(order)[: 1 if problem.is_regression else 2]

    def _pick(self, axis: int, term: Term) -> None:
        if report := self.report(Report):
            now = [report.problem.terms[j] for j in self._shown_terms(report.problem)]
            self._picked = {i: now[axis] if old == term else old for i, old in enumerate(now)}
            self._picked[axis] = term
            self.changed.emit()

    def _ask_again(self) -> None:
        if self.isVisible():
            self.session.watch(self.key, self.probe())
