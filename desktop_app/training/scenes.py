"""Lessons as values: scenes, each a saved state with words and a list of actions."""

from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Literal

from desktop_app.models.protocol import Clock, Unit
from desktop_app.training.document import Document
from desktop_app.training.run import History
from desktop_app.training.view import Secret, View
from desktop_app.vision.record import ImageState

ActionKind = Literal["step", "train", "change", "proof", "answer"]
Stop = Literal["end", "update", "epoch"]
MAX_COUNT = 1_000_000


@dataclass(frozen=True)
class Words:
    """A text in either language or both. `**bold**` and `$formula$` are its only markup."""

    en: str = ""
    zh: str = ""

    def __bool__(self) -> bool:
        return bool(self.en or self.zh)

    def read_in(self, language: str) -> str:
        return (self.zh or self.en) if language == "zh" else (self.en or self.zh)


@dataclass(frozen=True, eq=False)
class State:
    """All that the window shows."""

    document: Document
    history: History | None
    view: View
    images: ImageState | None = None


@dataclass(frozen=True, eq=False)
class Action:
    """What one press of Page Down does."""

    kind: ActionKind
    words: Words = field(default_factory=Words)  # they take the caption's place
    stop: Stop = "end"  # of "train"
    count: int = 1  # the steps to take, or the update or epoch to stop at
    shows: tuple[Secret, ...] = ()  # what an answer stops hiding
    state: State | None = None  # what a change leads to

    @property
    def goal(self) -> Clock:
        if self.stop == "end":
            return Clock()
        return Clock.goal(Unit.UPDATE if self.stop == "update" else Unit.EPOCH, self.count)


@dataclass(frozen=True, eq=False)
class Scene:
    title: Words
    caption: Words
    state: State
    actions: tuple[Action, ...] = ()

    def scripted_state(self, done: int) -> State:
        """Where the last change among those actions led, or else the start."""
        return next((a.state for a in reversed(self.actions[:done]) if a.state), self.state)

    def scripted_position(self, done: int) -> tuple[Unit, int] | None:
        """Where its steps lead, whatever was stepped by hand. None once training has intervened."""
        state = self.scripted_state(done)
        steps = state.document.model.steps
        unit = steps[min(state.view.step, len(steps) - 1)].unit
        since = [*takewhile(lambda a: a.kind != "change", reversed(self.actions[:done]))]
        if any(action.kind == "train" for action in since):
            return None
        start = state.history.now.clock[unit] if state.history else 0
        return unit, start + sum(action.count for action in since if action.kind == "step")

    def is_edited_in(self, state: State) -> bool:
        own = (self.state, *(action.state for action in self.actions if action.state))
        return all(state.document is not each.document for each in own)

    def words_after(self, done: int) -> Words:
        return next((a.words for a in reversed(self.actions[:done]) if a.words), self.caption)


@dataclass(frozen=True, eq=False)
class Lesson:
    title: Words = field(default_factory=Words)
    scenes: tuple[Scene, ...] = ()
    number: int = 0  # among the built-in lessons; 0 for any other

    def without_answers(self) -> "Lesson":
        scenes = (
            replace(scene, actions=tuple(a for a in scene.actions if a.kind != "answer"))
            for scene in self.scenes
        )
        return replace(self, scenes=tuple(scenes))


@dataclass(frozen=True, eq=False)
class Edited:
    """One of a project's own scenes, with the edits that it was left with."""

    scene: int
    done: int
    state: State


@dataclass(frozen=True, eq=False)
class Visit:
    """A place in a lesson, and the work that waits meanwhile."""

    lesson: Lesson | None  # None: the project's own scenes
    scene: int = 0
    done: int = 0  # of its actions
    aside: State | None = None  # None in a file that is only a lesson
