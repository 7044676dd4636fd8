"""Choosing a question, and what exactly is run to answer it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.data.datasets import DATASETS, Recipe
from desktop_app.models.perceptron.study import Study
from desktop_app.models.settings import Number
from desktop_app.text.messages import QT_TRANSLATE_NOOP, InputError, fill
from desktop_app.training.document import Document
from desktop_app.training.experiments import MAX_SEEDS, MEASURES, SEED_ONLY, knobs, usual_values
from desktop_app.training.questions import QUESTIONS
from desktop_app.ui.experiments.runner import Plan
from desktop_app.ui.points.session import Session
from desktop_app.ui.widgets.fields import Button, Check, Combo, Field
from desktop_app.ui.widgets.layout import STRETCH, Card, Label, column, row
from desktop_app.ui.words import translate, unusual


class Setup(QWidget):
    changed = Signal()  # the results on show no longer answer it
    measure_changed = Signal()
    refused = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.question, self.measure = QUESTIONS[0], ""
        self._knob, self._values, self._seeds = "", "", 0
        self.buttons = [
            Button(
                translate(question.title),
                translate(question.look_for),
                partial(self._choose, place),
            )
            for place, question in enumerate(QUESTIONS)
        ]
        for button in self.buttons:
            button.setObjectName("question")
            button.setCheckable(True)
        questions = Card()
        questions.hold(column(Label(self.tr("Question"), "heading"), *self.buttons, gap=1))

        self._subject = Label(role="small", wrap=True)
        self.own_points = Check(
            self.tr("Use the canvas's points"),
            self.tr("Ask this question of your own data, not of the built-in set."),
        )
        self.own_points.ticked.connect(self._announce)
        self.knobs = Combo(
            self.tr("Vary"), self.tr("The one setting that differs between the columns.")
        )
        self.knobs.chosen.connect(self._set_knob)
        self.values = Field(
            self.tr("Values"), self.tr("The values to try, separated by semicolons.")
        )
        self.values.committed.connect(self._set_values)
        self.seeds = Field(self.tr("Seeds"), self.tr("How many runs to make for each value."))
        self.seeds.committed.connect(self._set_seeds)
        self.measures = Combo(self.tr("Plot"), self.tr("What the height of a dot shows."))
        self.measures.chosen.connect(self._set_measure)
        self._labels, lines = {}, []
        for control in (self.knobs, self.values, self.seeds, self.measures):
            self._labels[control] = label = Label(control.accessibleName())
            label.setFixedWidth(48)
            wide = control is self.values
            lines.append(
                column(label, control, gap=2) if wide else row(label, control, gap=4, grow=control)
            )
        details = Card()
        details.hold(
            column(
                Label(self.tr("Set-up"), "heading"),
                self._subject,
                self.own_points,
                *lines,
                STRETCH,
                gap=6,
            )
        )
        self.setLayout(column(questions, details, grow=details))
        self._choose(0)

    def document(self) -> Document:
        return self.question.document(
            self._session.document, own_points=self.own_points.isChecked()
        )

    def plan(self) -> Plan:
        return Plan(self.document(), self._knob, self._values, self._seeds)

    def refresh(self) -> None:
        document = self.document()
        varied = knobs(document)
        if self._knob not in varied and not self.question.model:
            self._knob = SEED_ONLY
        for button, question in zip(self.buttons, QUESTIONS, strict=True):
            button.setChecked(question is self.question)
        self._subject.setText(subject(document))
        self.own_points.setVisible(bool(self.question.dataset))
        options = [(name, translate(setting.title)) for name, setting in varied.items()]
        self.knobs.offer([(SEED_ONLY, self.tr("Only the seed")), *options], self._knob)
        self.values.show_value(self._values)
        for widget in (self.values, self._labels[self.values]):
            widget.setVisible(self._knob != SEED_ONLY)
        self.seeds.show_value(str(self._seeds))
        self.measures.offer(
            [(key, translate(m.title)) for key, m in MEASURES.items()], self.measure
        )

    def _choose(self, place: int) -> None:
        question = self.question = QUESTIONS[place]
        self._knob, self._values, self._seeds = question.knob, question.values, question.seeds
        self.measure = question.measure
        # Questions about the perceptron make sense on any points that it can separate.
        study = self._session.progress.study if self._session.progress else None
        separable = isinstance(study, Study) and study.margin is not None
        self.own_points.setChecked(separable and question.model == self._session.document.model_key)
        if self.document().points.is_regression:
            self.measure = "loss"
        self._announce()

    def _set_knob(self, knob: str) -> None:
        self._knob, self._values = knob, usual_values(self.document(), knob) if knob else ""
        self._announce()

    def _set_values(self, text: str) -> None:
        self._values = text
        self._announce()

    def _set_seeds(self, text: str) -> None:
        try:
            self._seeds = int(Number(1, MAX_SEEDS, whole=True).parse(text, self.tr("Seeds")))
        except InputError as error:
            self.refused.emit(error.message)
        else:
            self._announce()

    def _set_measure(self, key: str) -> None:
        self.measure = key
        self.measure_changed.emit()

    def _announce(self) -> None:
        self.refresh()
        self.changed.emit()


_WORTH_STATING = ("hidden", "activation", "optimizer", "lr", "epochs", "order")
_PLACED = QT_TRANSLATE_NOOP("Lab", "with the lines or switched-off units set by hand")
_SUBJECT = QT_TRANSLATE_NOOP("Lab", "{model} on {count:point|points}")
_SUBJECT_FROM = QT_TRANSLATE_NOOP("Lab", "{model} on “{data}”, {count:point|points}")


def conditions(plan: Plan) -> str:
    """What every run had in common."""
    settings = plan.document.settings
    words = unusual(settings, always=_WORTH_STATING, never=[plan.knob])
    words += [translate(_PLACED)] * (settings != settings.unplaced())
    return " · ".join([subject(plan.document), *words])


def subject(document: Document) -> str:
    source = document.source
    data = translate(DATASETS[source.name].title) if isinstance(source, Recipe) else source
    words = translate(_SUBJECT_FROM if data else _SUBJECT)
    return fill(words, model=translate(document.model.title), data=data, count=len(document.points))
