"""Where the user is in a lesson, and what Page Down and Page Up do there."""

from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from desktop_app.files.lessons import neighbour_of
from desktop_app.files.project import Project
from desktop_app.models.protocol import Unit
from desktop_app.text.lesson_sentences import LessonSay
from desktop_app.text.messages import QT_TRANSLATE_NOOP
from desktop_app.training.scenes import Edited, Lesson, Scene, State, Visit
from desktop_app.training.view import PROOF_LINES
from desktop_app.ui.lab import Lab
from desktop_app.ui.notes import Remedy

_RESTORE = QT_TRANSLATE_NOOP("Lab", "Restore this scene")
_HINT = QT_TRANSLATE_NOOP("Lab", "Put this scene back as it began.")
_MOST_AHEAD = 3  # presses that wait for a slow action; more would rush past what they bring


@dataclass(frozen=True, eq=False)
class _Played:
    """A scene as the user left it."""

    state: State
    # The state before each action done; None where the scene was opened from a file past it.
    before: tuple[State | None, ...] = ()


class Course(QObject):
    changed = Signal()  # the place, or the scenes

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab = lab
        self.own = Lesson()  # the project's scenes
        self.received: dict[Path, Lesson] = {}  # those opened from files
        self.aside: State | None = None  # the user's work, while a scene is shown
        self.place = 0
        self._visited: Lesson | None = None  # None stands for `own`, which editing replaces
        self._before: tuple[State | None, ...] = ()
        self._left: dict[Scene, _Played] = {}
        self._presses = 0
        lab.progressed.connect(self._catch_up)

    @property
    def lesson(self) -> Lesson:
        return self._visited or self.own

    @property
    def scene(self) -> Scene | None:
        return self.lesson.scenes[self.place] if self.aside else None

    @property
    def done(self) -> int:
        return len(self._before)

    @property
    def waiting(self) -> bool:
        return self._presses > 0

    @property
    def following_lesson(self) -> Lesson | None:
        return neighbour_of(self.lesson, +1) if self.lesson.number else None

    @property
    def edited(self) -> tuple[Edited, ...]:
        """The project's own scenes in which the data or the model was changed."""
        now = {self.scene: _Played(self._lab.state(), self._before)} if self.scene else {}
        kept = self._left | now
        left = ((place, scene, kept.get(scene)) for place, scene in enumerate(self.own.scenes))
        return tuple(
            Edited(place, len(played.before), played.state)
            for place, scene, played in left
            if played and scene.is_edited_in(played.state)
        )

    def project(self) -> Project:
        visit = Visit(self._visited, self.place, self.done, self.aside) if self.aside else None
        homework = self._lab.points.homework
        return Project(
            **vars(self._lab.state()),
            lesson=self.own,
            visit=visit,
            edited=self.edited,
            homework=homework,
        )

    def open(self, project: Project) -> None:
        """In place of everything."""
        visit = project.visit if project.visit and project.visit.aside else Visit(None)
        self.own, self.aside, self._visited = project.lesson, visit.aside, visit.lesson
        self.place, self._before = visit.scene, (None,) * visit.done
        self._presses = 0
        self._left = {
            self.own.scenes[e.scene]: _Played(e.state, (None,) * e.done) for e in project.edited
        }
        self._lab.images.show(project.images)
        self._lab.points.open(project, in_scene=self.aside is not None)
        self._lab.points.set_homework(project.homework)
        if self.own.scenes and not self.aside:
            self._lab.say(LessonSay.HAS_SCENES(count=len(self.own.scenes)))
        self.changed.emit()

    def visit(self, lesson: Lesson, place: int = 0) -> None:
        """Afresh, so that no rehearsal leaves answers showing. Only edits are kept."""
        self._keep_scene()
        self._left = {s: played for s, played in self._left.items() if s.is_edited_in(played.state)}
        self._enter(lesson, place)

    def _go(self, lesson: Lesson, place: int) -> None:
        self._keep_scene()
        self._enter(lesson, place)

    def _enter(self, lesson: Lesson, place: int) -> None:
        self.aside = self.aside or self._lab.state()
        self._visited, self.place = None if lesson is self.own else lesson, place
        scene = lesson.scenes[place]
        played = self._left.get(scene) or _Played(scene.state)
        self._show(played)
        if scene.is_edited_in(played.state):
            self._lab.points.say(LessonSay.STILL_EDITED(), Remedy(_RESTORE, _HINT, self.restore))

    def leave(self) -> None:
        if aside := self.aside:
            self._keep_scene()
            self.aside, self._before, self._presses = None, (), 0
            self._lab.points.use_undo_stack(in_scene=False)
            self._lab.show(aside)
            self.changed.emit()

    def restore(self) -> None:
        if scene := self.scene:
            self._show(_Played(scene.state))

    def restart(self) -> None:
        """Restore every scene of this lesson, and go to its first."""
        if self.aside:
            for scene in self.lesson.scenes:
                self._left.pop(scene, None)
            self.place = 0
            self.restore()

    def forward(self) -> None:
        """An action that is still under way is finished first."""
        if self.aside:
            self._presses = self._presses + (self._presses < _MOST_AHEAD)
            self._catch_up()
            self.changed.emit()
        elif lesson := self.lesson if self.lesson.scenes else neighbour_of(None, +1):
            self._go(lesson, min(self.place, len(lesson.scenes) - 1))

    def back(self) -> None:
        if self._presses:
            self._presses -= 1
            self.changed.emit()
        elif self._before and (state := self._before[-1]):
            self._take_back(state)
        elif self._before:
            again = self.done - 1
            self.restore()
            self._presses = again
            self._catch_up()
        elif self.aside:
            self._turn(-1)

    def revise(self, own: Lesson, successor: dict[Scene, Scene] | None = None) -> None:
        """Take these as the project's scenes. `successor` says which took whose place.

        What the window shows stays, since the teacher may be preparing the next action in it.
        """
        scene, successor = self.scene, successor or {}
        for old, new in successor.items():
            if (played := self._left.pop(old, None)) and old.is_edited_in(played.state):
                self._left[new] = _Played(played.state, played.before[: _shared(old, new)])
        if scene is None:  # so that Page Down starts them
            self.own, self._visited, self.place = own, None, 0
        elif self._visited:
            self.own = own
        elif (new := successor.get(scene, scene)) not in own.scenes:
            self.leave()
            self.own = own
        else:
            self.own, self.place = own, own.scenes.index(new)
            self._before = self._before[: _shared(scene, new)]
            if new.state.view.hidden != scene.state.view.hidden:
                self._lab.points.set_view(hidden=new.state.view.hidden)
        self.changed.emit()

    def _show(self, played: _Played) -> None:
        self._before, self._presses = played.before, 0
        self._lab.points.use_undo_stack(in_scene=True)
        self._lab.show(played.state)
        self.changed.emit()

    def _take_back(self, before: State) -> None:
        """Edits made since the action stay, unless it replaced the data."""
        assert self.scene is not None
        kind, points = self.scene.actions[self.done - 1].kind, self._lab.points
        if kind == "change" or (kind in ("step", "train") and points.document is before.document):
            self._show(_Played(before, self._before[:-1]))
            return
        self._before, view = self._before[:-1], before.view
        if kind in ("step", "train"):
            points.seek(Unit.TICK, before.history.now.clock.ticks if before.history else 0)
        elif kind == "proof":
            points.set_view(panel=view.panel, options=view.options)
        points.set_view(hidden=view.hidden)
        self.changed.emit()

    def _keep_scene(self) -> None:
        if scene := self.scene:
            self._left[scene] = _Played(self._lab.state(), self._before)

    def _catch_up(self) -> None:
        while self._presses and (scene := self.scene):
            self._lab.hurry()
            if not self._lab.at_rest:
                return
            # Nothing is pending while the action is carried out, or its signals would nest another.
            presses, self._presses = self._presses - 1, 0
            if self.done < len(scene.actions):
                self._before += (self._lab.state(),)
                self._perform(scene, self.done)
            else:
                self._turn(+1)
            self._presses = presses
            self.changed.emit()

    def _turn(self, by: int) -> None:
        if 0 <= self.place + by < len(self.lesson.scenes):
            self._go(self.lesson, self.place + by)
        elif self.lesson.number and (other := neighbour_of(self.lesson, by)):
            self._go(other, 0 if by > 0 else len(other.scenes) - 1)
        elif by > 0:
            self._lab.say(LessonSay.THE_END())

    def _perform(self, scene: Scene, number: int) -> None:
        lab, view, action = self._lab, self._lab.points.view, scene.actions[number - 1]
        position = scene.scripted_position(number)
        if action.kind == "step" and position and lab.workspace == "points":
            lab.points.seek(*position)
        elif action.kind in ("step", "train"):
            lab.train(action)
        elif action.kind == "answer":
            lab.points.set_view(hidden=tuple(s for s in view.hidden if s not in action.shows))
        elif action.kind == "proof":
            line = next((line for line in PROOF_LINES if line in view.hidden), None)
            options = {**view.options, "reason": PROOF_LINES.index(line) + 1 if line else 0}
            hidden = tuple(secret for secret in view.hidden if secret != line)
            lab.points.set_view(panel="proof", hidden=hidden, options=options)
        elif state := action.state:
            images = state.images and replace(state.images, pins=lab.images.pins_with_run())
            lab.points.use_undo_stack(in_scene=True)
            by_hand = view.enlarged != scene.scripted_state(number - 1).view.enlarged
            enlarged = (view if by_hand else state.view).enlarged
            view = replace(state.view, hidden=view.hidden, enlarged=enlarged)
            lab.show(replace(state, view=view, images=images))


def _shared(old: Scene, new: Scene) -> int:
    """How many actions, from the start, do the same in both."""
    if old.state.document is not new.state.document or old.state.history is not new.state.history:
        return 0
    doings = [[(a.kind, a.stop, a.count, a.state) for a in s.actions] for s in (old, new)]
    alike = [a == b for a, b in zip(*doings, strict=False)]
    return [*alike, False].index(False)
