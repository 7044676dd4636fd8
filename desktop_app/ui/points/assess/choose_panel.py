"""Choosing a setting from the curves of training and validation error."""

from typing import Any

from desktop_app.models.settings import Setting
from desktop_app.state.points.assessor import Assessor
from desktop_app.state.points.session import PointsSession
from desktop_app.text.messages import QT_TRANSLATE_NOOP, fill
from desktop_app.training.sweep import ROWS, value_in, value_title
from desktop_app.training.validation_curve import ValidationCurve, curve_settings
from desktop_app.ui.points.assess.controls import FoldsRow, JobBar, SweepForm, folds_title
from desktop_app.ui.points.assess.error_plot import ErrorPlot
from desktop_app.ui.points.panel import Panel
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.fields import Button
from desktop_app.ui.widgets.figures import figure_text, share_text
from desktop_app.ui.widgets.layout import Label, column, hidden_when_presenting
from desktop_app.ui.widgets.tables import Grid, ResultTable
from desktop_app.ui.words import labelled, translate


class ChoosePanel(Panel):
    """Validates each value of one setting. A click on the curve opens that model."""

    key = "choose"
    title = QT_TRANSLATE_NOOP("Lab", "Choose")
    hint = QT_TRANSLATE_NOOP(
        "Lab", "Find the degree, penalty or size that does best on rows it has not seen."
    )

    def __init__(self, session: PointsSession) -> None:
        super().__init__(session)
        self._assessor = assessor = Assessor.of(session)
        self._shown: object = None
        self.form = SweepForm()
        self.form.changed.connect(assessor.set_sweep)
        self.folds = FoldsRow(
            assessor,
            self.tr("Draw the curve"),
            self.tr("Train the model at each value, and score it on rows that it has not seen."),
            self._draw,
            for_curve=True,
        )
        self.job_bar = JobBar(assessor, self.folds)
        self.plot = ErrorPlot()
        self.plot.clicked.connect(self._open)
        self.table = ResultTable("")
        self.table.clicked.connect(lambda index: self._open(index.row()))
        self.verdict = Label(wrap=True)
        self.all_rows = Button(
            self.tr("Use all the training rows"),
            self.tr("Stop learning from only a sample of them."),
            self._use_all_rows,
        )
        self._numbers = hidden_when_presenting(self.table)
        layout = column(hidden_when_presenting(self.form), self.job_bar, gap=6)
        layout.addWidget(self.plot, 2)
        layout.addWidget(self._numbers, 1)
        layout.addWidget(self.verdict)
        layout.addWidget(self.all_rows)
        self.set_content(layout)
        self.show_placeholder("")

    def refresh(self) -> None:
        document, assessor = self.session.document, self._assessor
        if (document, self.session.assessment) == self._shown:  # training has only moved on
            return
        self._shown = document, self.session.assessment
        sweep, curve = assessor.sweep, assessor.curve
        self.form.show_sweep(curve_settings(document), sweep)
        self.folds.refresh(can_start=curve is None)
        self.all_rows.setVisible(document.row_limit is not None)
        values, now = curve.values if curve else [], value_in(document, sweep.setting)
        self.plot.show_curve(curve, values.index(now) if now in values else None)
        self._numbers.setVisible(curve is not None and not theme().presenting)
        self.verdict.say(self._verdict(curve) if curve else "")
        if curve:
            self._show_numbers(curve)

    def _show_numbers(self, curve: ValidationCurve) -> None:
        setting = curve_settings(curve.document)[curve.sweep.setting]
        words = figure_text if curve.document.points.is_regression else share_text
        name = labelled(self.tr("Training and validation error"), folds_title(curve.folds))
        self.plot.setAccessibleName(name)
        self.table.setAccessibleName(labelled(self.tr("Errors"), translate(setting.title)))
        rows = [
            [_named(setting, value), words(training), words(validation)]
            for value, training, validation in zip(
                curve.values, curve.training_errors, curve.validation_errors, strict=True
            )
        ]
        best = curve.best
        titles = [self.tr("training error"), self.tr("validation error")]
        self.table.show_grid(
            Grid.of(titles, rows, current=self.plot.current, is_bold=lambda row, _: row == best)
        )

    def _verdict(self, curve: ValidationCurve) -> str:
        if curve.best is None:
            return self.tr("Training diverged at every value. Try a lower learning rate.")
        if curve.sweep.setting == ROWS:
            return self.tr("More rows help while the curves are apart.")
        setting = curve_settings(curve.document)[curve.sweep.setting]
        words = self.tr("Validation error is lowest at {value}. Click to open a model.")
        return fill(words, value=_named(setting, curve.values[curve.best]))

    def _draw(self) -> None:
        self.setFocus()  # which commits values that are still being typed
        self._assessor.draw_curve()

    def _open(self, index: int) -> None:
        if curve := self.plot.curve:
            self._assessor.open_value(curve.sweep.setting, curve.values[index])

    def _use_all_rows(self) -> None:
        self._assessor.open_value(ROWS, None)


def _named(setting: Setting, value: Any) -> str:
    """The value with its setting's name, since a bare number could be taken for the error."""
    return f"{translate(setting.title)} = {value_title(setting, value)}"
