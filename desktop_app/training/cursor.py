"""A learner placed somewhere on a timeline."""

from desktop_app.data.arrays import Floats
from desktop_app.models.protocol import Clock
from desktop_app.training.timeline import Moment, Timeline, Turn


class Cursor:
    def __init__(self, timeline: Timeline, moment: Moment) -> None:
        self._timeline = timeline
        self.jump(moment)

    def jump(self, moment: Moment) -> None:
        self.document, self.problem = moment.document, moment.problem
        self.learner = moment.learner()

    @property
    def clock(self) -> Clock:
        return self.learner.clock

    @property
    def finished(self) -> bool:
        return self.learner.finished and not self._timeline.turn_after(self.clock.ticks)

    def moment(self) -> Moment:
        return Moment(self.document, self.problem, self.clock, self.learner.state())

    def advance(self, goal: Clock) -> tuple[Floats, Turn | None]:
        """Go towards `goal`. Returns the curve rows passed, and the turn taken if one was met."""
        turn = self._timeline.turn_after(self.clock.ticks)
        if turn is None:
            return self.learner.advance(goal), None
        rows = self.learner.advance(goal._replace(ticks=min(goal.ticks, turn.ticks)))
        # A finished learner can still be moved on by an update that was picked by hand.
        stuck = self.learner.finished and not self.clock.has_reached(goal)
        if self.clock.ticks < turn.ticks and not stuck:
            return rows, None
        self.jump(turn.after)
        return rows, turn
