"""Choosing a model. Its controls are made from the declaration of its settings."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from desktop_app.models.settings import SEED, Choice, Setting, Toggle
from desktop_app.models.table import MODELS
from desktop_app.text.messages import QT_TRANSLATE_NOOP
from desktop_app.ui.actions import action
from desktop_app.ui.points.session import Session
from desktop_app.ui.widgets.fields import Check, Combo, Field, tool_button
from desktop_app.ui.widgets.layout import Card, Disclosure, Label, column, empty, holding, row
from desktop_app.ui.words import shown, translate

_CONTROL_WIDTH = 116
_PER_LAYER = QT_TRANSLATE_NOOP("Lab", "Per layer")


class _Form(QGridLayout):
    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(6)
        self.setColumnStretch(0, 1)
        self._lines = 0

    def add(self, title: str, control: QWidget) -> list[QWidget]:
        """Returns the widgets of the new line."""
        self._lines += 1
        if isinstance(control, Check):
            self.addWidget(control, self._lines, 0, 1, 2)
            return [control]
        label = Label(title)
        label.setToolTip(control.toolTip())
        control.setFixedWidth(_CONTROL_WIDTH)
        self.addWidget(label, self._lines, 0)
        self.addWidget(control, self._lines, 1)
        return [label, control]

    def clear(self) -> None:
        empty(self)
        self._lines = 0


class ModelCard(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._built_for = ""
        self.models = Combo(self.tr("Model"), self.tr("What learns from the points."))
        self.models.chosen.connect(self._choose)
        self.controls: dict[str, Check | Combo | Field] = {}
        self._lines: dict[str, list[QWidget]] = {}
        self._common, self._rare, running = _Form(), _Form(), _Form()

        self.step_by = Combo(self.tr("Step by"), self.tr("How far one step goes."))
        self.step_by.chosen.connect(self._set_step)
        self._step_line = running.add(self.tr("Step by"), self.step_by)
        self.seed = Field(
            self.tr("Seed"), self.tr("Decides the starting weights and the order of the points.")
        )
        self.seed.committed.connect(self._type_seed)
        self.new_seed = action(
            self,
            self.tr("New seed"),
            self.tr("Start again from other random weights, in another order."),
            self._next_seed,
            ["Shift+R"],
            "dice-5-outline",
        )
        seed = holding(
            row(self.seed, tool_button(self.new_seed, flat=False), gap=4, grow=self.seed)
        )
        self._seed_line = running.add(self.tr("Seed"), seed)

        self.more = Disclosure(
            self.tr("More options"),
            self.tr("Settings that are seldom needed."),
            holding(self._rare),
        )
        heading = Label(self.tr("Model"), "heading")
        self.hold(column(heading, self.models, self._common, running, self.more, None, gap=6))
        session.document_changed.connect(self._refresh)
        session.view_changed.connect(self._show_step)
        self._refresh()

    def _refresh(self) -> None:
        document = self._session.document
        settings, regression = document.settings, document.points.is_regression
        self.models.offer(
            [
                (key, translate(model.title))
                for key, model in MODELS.items()
                if model.regresses or not regression or key == document.model_key
            ],
            document.model_key,
        )
        if document.model_key != self._built_for:
            self._built_for = document.model_key
            self._build(settings.declared())
        for name, setting in settings.declared().items():
            _show(self.controls[name], setting, getattr(settings, name))
            for widget in self._lines[name]:
                widget.setVisible(setting.applies(settings))
        self.more.setVisible(
            any(s.rare and s.applies(settings) for s in settings.declared().values())
        )
        for widget in self._step_line:
            widget.setVisible(settings.iterative)
        for widget in self._seed_line:
            widget.setVisible(settings.uses_seed)
        self.new_seed.setEnabled(settings.uses_seed)
        self.seed.show_value(str(document.seed))
        self._show_step()

    def _show_step(self) -> None:
        steps = self._session.document.model.steps
        options = [(index, translate(step.title)) for index, step in enumerate(steps)]
        self.step_by.offer(options, steps.index(self._session.step_size))

    def _build(self, declared: dict[str, Setting]) -> None:
        self._common.clear()
        self._rare.clear()
        self.controls, self._lines = {}, {}
        for name, setting in declared.items():
            title, hint, commit = (
                translate(setting.title),
                translate(setting.tip),
                partial(self._set, name),
            )
            control: Check | Combo | Field
            if isinstance(setting.kind, Toggle):
                control = Check(title, hint)
                control.ticked.connect(commit)
            elif isinstance(setting.kind, Choice):
                control = Combo(title, hint)
                control.chosen.connect(commit)
            else:
                control = Field(title, hint)
                control.committed.connect(commit)
            self.controls[name] = control
            self._lines[name] = (self._rare if setting.rare else self._common).add(title, control)

    def _choose(self, key: str) -> None:
        self._session.edit(self.tr("Choose a model"), lambda old: old.with_model(key))

    def _set(self, name: str, entered: object) -> None:
        session = self._session
        setting = session.document.settings.declared().get(name)
        if setting is None:  # a field that lost the focus because the model changed
            return
        session.edit(
            self.tr("Change a setting"),
            lambda old: old.with_settings(
                **{name: setting.kind.parse(str(entered), setting.title)}
            ),
        )

    def _set_step(self, index: int) -> None:
        self._session.set_view(step=index)

    def _type_seed(self, text: str) -> None:
        title = self.tr("Seed")
        self._session.edit(title, lambda old: replace(old, seed=int(SEED.parse(text, title))))

    def _next_seed(self) -> None:
        self._session.edit(
            self.tr("New seed"), lambda old: replace(old, seed=(old.seed + 1) % 2**32)
        )


def _show(control: Check | Combo | Field, setting: Setting, value: object) -> None:
    if isinstance(control, Field):
        control.show_value(setting.show(value))
    elif isinstance(control, Check):
        control.setChecked(bool(value))
    elif isinstance(setting.kind, Choice):
        options: list[tuple[object, str]] = [
            (k, shown(title)) for k, title in setting.kind.titles.items()
        ]
        mixed = [(value, translate(_PER_LAYER))] * (value not in setting.kind.titles)
        control.offer(options + mixed, value)
