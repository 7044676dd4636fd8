"""What a project file holds, in memory."""

from dataclasses import dataclass, field

from desktop_app.training.homework.work import Homework
from desktop_app.training.scenes import Edited, Lesson, State, Visit


@dataclass(frozen=True, eq=False)
class Project(State):
    lesson: Lesson = field(default_factory=Lesson)  # the user's own scenes
    visit: Visit | None = None  # if the state is a scene's
    edited: tuple[Edited, ...] = ()
    homework: Homework = field(default_factory=Homework)

    @classmethod
    def of_lesson(cls, lesson: Lesson) -> "Project":
        """A file that is only a lesson, and opens at its start beside the user's work."""
        return cls(**vars(lesson.scenes[0].state), visit=Visit(lesson))

    @property
    def lone_lesson(self) -> Lesson | None:
        return self.visit.lesson if self.visit and self.visit.aside is None else None
