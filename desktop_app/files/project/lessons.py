"""The scenes of a project file, and its place among them."""

from collections.abc import Callable

from desktop_app.files.project import schema
from desktop_app.files.project.checks import require
from desktop_app.training.scenes import Action, Edited, Lesson, Scene, State, Visit


class LessonWriter:
    def __init__(self, state: Callable[[State], schema.State]) -> None:
        self._state = state

    def lesson(self, lesson: Lesson) -> schema.Lesson:
        scenes = [
            schema.Scene(s.title, s.caption, self._state(s.state), [*map(self._action, s.actions)])
            for s in lesson.scenes
        ]
        return schema.Lesson(lesson.title, scenes, lesson.number)

    def visit(self, visit: Visit) -> schema.Visit:
        lesson = self.lesson(visit.lesson) if visit.lesson else None
        aside = self._state(visit.aside) if visit.aside else None
        return schema.Visit(lesson, visit.scene, visit.done, aside)

    def edited(self, edited: Edited) -> schema.Edited:
        return schema.Edited(edited.scene, edited.done, self._state(edited.state))

    def _action(self, action: Action) -> schema.Action:
        state = self._state(action.state) if action.state else None
        return schema.Action(
            action.kind, action.words, action.stop, action.count, action.shows, state
        )


class LessonReader:
    def __init__(self, state: Callable[[schema.State], State]) -> None:
        self._state = state

    def lesson(self, saved: schema.Lesson) -> Lesson:
        scenes = (
            Scene(s.title, s.caption, self._state(s.state), tuple(map(self._action, s.actions)))
            for s in saved.scenes
        )
        return Lesson(saved.title, tuple(scenes), saved.number)

    def visit(self, saved: schema.Visit, own: Lesson) -> Visit:
        lesson = self.lesson(saved.lesson) if saved.lesson else None
        scenes = (lesson or own).scenes
        require(saved.scene < len(scenes), "visit.scene")
        require(saved.done <= len(scenes[saved.scene].actions), "visit.done")
        aside = self._state(saved.aside) if saved.aside else None
        return Visit(lesson, saved.scene, saved.done, aside)

    def edited(self, saved: schema.Edited, own: Lesson) -> Edited:
        require(saved.done <= len(own.scenes[saved.scene].actions), "edited")
        return Edited(saved.scene, saved.done, self._state(saved.state))

    def _action(self, saved: schema.Action) -> Action:
        require((saved.kind == "change") == (saved.state is not None), "actions")
        state = self._state(saved.state) if saved.state else None
        return Action(saved.kind, saved.words, saved.stop, saved.count, saved.shows, state)
