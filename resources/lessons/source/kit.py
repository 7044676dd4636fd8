"""Short ways to write a scene."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from desktop_app.data import edits
from desktop_app.data.features import Term
from desktop_app.data.points import Points
from desktop_app.models.predictors import Linear
from desktop_app.models.protocol import Clock, Unit
from desktop_app.training import presets
from desktop_app.training.document import Document
from desktop_app.training.questions import QUESTIONS
from desktop_app.training.run import Run
from desktop_app.training.scenes import Action, Scene, State, Stop, Words
from desktop_app.training.view import Asked, Secret, View


def data(name: str, model: str = "perceptron", **settings: Any) -> Document:
    """A built-in set, all of which trains, so that every count is of the points on the screen."""
    document = presets.with_dataset(presets.blank_document(), name)
    return presets.with_test_fraction(document, 0.0).with_model(model).with_settings(**settings)


def drawn(plus: Sequence[tuple[float, float]], minus: Sequence[tuple[float, float]]) -> Document:
    return Document.of(Points.of(np.array([*plus, *minus]), [1] * len(plus) + [0] * len(minus)))


def with_point(document: Document, x: Sequence[float], y: float) -> Document:
    return document.with_points(edits.add(document.points, np.array([x]), np.array([y])))


def with_terms(document: Document, *terms: Term) -> Document:
    return document.with_features(replace(document.features, terms=terms))


def showing(document: Document, panel: str, **view: Any) -> State:
    return State(document, None, View(panel=panel, **view))


def after(updates: int | None, state: State) -> State:
    """None is the end."""
    run = Run.start(state.document)
    run.go_to(Clock() if updates is None else Clock.goal(Unit.UPDATE, updates))
    return replace(state, history=run.history())


def by_hand(w: Sequence[float], b: float, state: State) -> State:
    run = Run.start(state.document)
    run.set_weights(Linear.from_hat(np.array([*w, b], dtype=np.float64)))
    return replace(state, history=run.history())


def asking(question: str, **changes: Any) -> State:
    own = QUESTIONS[question]
    asked = replace(Asked(question, own.knob, own.values, own.seeds, own.measure), **changes)
    return showing(presets.opening_document(), "", workspace="experiments", experiment=asked)


def scene(title: Words, state: State, caption: Words, *actions: Action) -> Scene:
    return Scene(title, caption, state, actions)


def step(count: int = 1, en: str = "", zh: str = "") -> Action:
    return Action("step", Words(en, zh), count=count)


def train(stop: Stop = "end", count: int = 1) -> Action:
    return Action("train", stop=stop, count=count)


def change(state: State, en: str = "", zh: str = "") -> Action:
    return Action("change", Words(en, zh), state=state)


def prove(en: str, zh: str) -> Action:
    return Action("proof", Words(en, zh))


def answer(en: str, zh: str, *shows: Secret) -> Action:
    """Only these may give a result away, since they are what an export can leave out."""
    return Action("answer", Words(en, zh), shows=shows)
