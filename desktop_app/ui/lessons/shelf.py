"""Adding to, changing and rearranging the project's own scenes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from desktop_app.text.lesson_sentences import LessonSay
from desktop_app.text.messages import QT_TRANSLATE_NOOP, fill
from desktop_app.training.scenes import Lesson, Scene, State, Words
from desktop_app.training.view import RESULTS, Secret, with_secret
from desktop_app.ui.lab import Lab
from desktop_app.ui.language import language
from desktop_app.ui.lessons.course import Course
from desktop_app.ui.notes import Remedy
from desktop_app.ui.words import translate

_UNDO_STEPS = 100
_Item = TypeVar("_Item")
_NEW_TITLE = QT_TRANSLATE_NOOP("Lab", "Scene {number}")


def spliced(items: tuple[_Item, ...], start: int, end: int, *new: _Item) -> tuple[_Item, ...]:
    return (*items[:start], *new, *items[end:])


def swapped(items: tuple[_Item, ...], first: int) -> tuple[_Item, ...]:
    """`first` changes places with the one after it."""
    return spliced(items, first, first + 2, items[first + 1], items[first])


class Shelf:
    def __init__(self, lab: Lab, course: Course) -> None:
        self._lab, self._course = lab, course
        self._past: list[Lesson] = []
        self._latest: Lesson | None = None  # if the project's is another, one was opened since
        self._typing: object = None

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return self._course.own.scenes

    @property
    def can_undo(self) -> bool:
        return bool(self._past) and self._course.own is self._latest

    def undo(self) -> None:
        now, self._latest, self._typing = self.scenes, self._past.pop(), None
        gone = [scene for scene in now if scene not in self._latest.scenes]
        back = [scene for scene in self._latest.scenes if scene not in now]
        self._course.revise(self._latest, dict(zip(gone, back, strict=False)))

    def present_state(self) -> State:
        """Without the weights for the images where those are not shown: they are large."""
        state = self._lab.state()
        return state if state.view.workspace == "images" else replace(state, images=None)

    def add_present(self, remedy: Remedy | None = None) -> None:
        number = len(self.scenes) + 1
        title = Words(**{language(): fill(translate(_NEW_TITLE), number=number)})
        self._arrange((*self.scenes, Scene(title, Words(), self.present_state())))
        self._lab.points.say(LessonSay.SCENE_ADDED(number=number), remedy)

    def copy(self, scenes: Sequence[Scene], title: Words | None = None) -> None:
        title = self._course.own.title or title or Words()
        self._keep(Lesson(title, (*self.scenes, *map(replace, scenes))))
        self._lab.points.say(LessonSay.SCENES_COPIED(count=len(scenes)))

    def swap(self, first: int) -> None:
        self._arrange(swapped(self.scenes, first))

    def delete(self, place: int) -> None:
        self._arrange(spliced(self.scenes, place, place + 1))

    def change(self, place: int, typing: object = None, **values: Any) -> None:
        """Changes in a row with the same `typing` are one step to undo."""
        old = self.scenes[place]
        new = replace(old, **values)
        scenes = spliced(self.scenes, place, place + 1, new)
        self._keep(replace(self._course.own, scenes=scenes), {old: new}, typing and (place, typing))

    def hide(self, place: int, secret: Secret, hide: bool) -> None:
        """A result that is kept back is shown by the scene's last answer."""
        scene = self.scenes[place]
        view = replace(scene.state.view, hidden=with_secret(scene.state.view.hidden, secret, hide))
        actions = scene.actions
        answers = [k for k, each in enumerate(actions) if each.kind == "answer"]
        if hide and secret in RESULTS and answers and not any(secret in a.shows for a in actions):
            last = actions[answers[-1]]
            last = replace(last, shows=with_secret(last.shows, secret, True))
            actions = spliced(actions, answers[-1], answers[-1] + 1, last)
        self.change(place, state=replace(scene.state, view=view), actions=actions)

    def retake(self, place: int) -> None:
        state, hidden = self.present_state(), self.scenes[place].state.view.hidden
        self.change(place, state=replace(state, view=replace(state.view, hidden=hidden)))

    def name(self, title: Words) -> None:
        self._keep(replace(self._course.own, title=title), typing="name")

    def _arrange(self, scenes: tuple[Scene, ...]) -> None:
        self._keep(replace(self._course.own, scenes=scenes))

    def _keep(
        self, own: Lesson, successor: dict[Scene, Scene] | None = None, typing: object = None
    ) -> None:
        if self._course.own is not self._latest:
            self._past, self._typing = [], None
        if typing is None or typing != self._typing:
            self._past = [*self._past[-_UNDO_STEPS:], self._course.own]
        self._latest, self._typing = own, typing
        self._course.revise(own, successor)
