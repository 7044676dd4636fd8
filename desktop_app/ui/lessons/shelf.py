"""Adding to, changing and rearranging the project's own scenes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from desktop_app.text.lesson_sentences import LessonSay
from desktop_app.text.messages import QT_TRANSLATE_NOOP, fill
from desktop_app.training.scenes import Scene, State, Words
from desktop_app.ui.lab import Lab
from desktop_app.ui.language import language
from desktop_app.ui.lessons.course import Course
from desktop_app.ui.notes import Remedy
from desktop_app.ui.words import translate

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
        self.deleted: list[tuple[int, Scene]] = []

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return self._course.own.scenes

    def present_state(self) -> State:
        """Without the weights for the images where those are not shown: they are large."""
        state = self._lab.state()
        return state if state.view.workspace == "images" else replace(state, images=None)

    def add_present(self, remedy: Remedy | None = None) -> None:
        number = len(self.scenes) + 1
        title = Words(**{language(): fill(translate(_NEW_TITLE), number=number)})
        self._arrange((*self.scenes, Scene(title, Words(), self.present_state())))
        self._lab.points.say(LessonSay.SCENE_ADDED(number=number), remedy)

    def copy(self, scenes: Sequence[Scene], remedy: Remedy | None = None) -> None:
        self._arrange((*self.scenes, *map(replace, scenes)))
        self._lab.points.say(LessonSay.SCENES_COPIED(count=len(scenes)), remedy)

    def swap(self, first: int) -> None:
        self._arrange(swapped(self.scenes, first))

    def delete(self, place: int) -> None:
        self.deleted.append((place, self.scenes[place]))
        self._arrange(spliced(self.scenes, place, place + 1))

    def bring_back(self) -> int:
        """The scene that was deleted last. Gives its place."""
        place, scene = self.deleted.pop()
        self._arrange(spliced(self.scenes, place, place, scene))
        return self.scenes.index(scene)

    def change(self, place: int, **values: Any) -> None:
        old, course = self.scenes[place], self._course
        new = replace(old, **values)
        scenes = spliced(self.scenes, place, place + 1, new)
        course.revise(replace(course.own, scenes=scenes), {old: new})

    def name(self, title: Words) -> None:
        self._course.revise(replace(self._course.own, title=title))

    def _arrange(self, scenes: tuple[Scene, ...]) -> None:
        self._course.revise(replace(self._course.own, scenes=scenes))
