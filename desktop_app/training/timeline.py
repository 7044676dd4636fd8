"""What a run keeps so that it can go back: the user's interventions, and checkpoints between them.

Training between two interventions is a pure function, so any position is the nearest earlier
moment plus a replay.
"""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from desktop_app.data.problem import Problem
from desktop_app.models.protocol import Clock, Learner, State, Weights
from desktop_app.training.document import Document

_CHECKPOINT_BYTES = 16 * 2**20
_MAX_CHECKPOINTS = 2048
# Training between checkpoints, for each byte of one, so that copying stays a small share of it.
_SECONDS_PER_BYTE = 2e-8
_TURN_BYTES = 48 * 2**20
_MAX_TURNS = 2048


@dataclass(frozen=True, eq=False)
class Moment:
    """All that is needed to go on from one position."""

    document: Document
    problem: Problem
    clock: Clock
    state: State

    def learner(self) -> Learner:
        document = self.document
        learner = document.model.start(self.problem, document.settings, document.seed)
        learner.restore(self.state)
        return learner

    @property
    def state_bytes(self) -> int:
        return sum(array.nbytes for array in self.state.values())


@dataclass(frozen=True, eq=False)
class Turn:
    """The start of a run, or everything that the user did at one position of it.

    Each further edit there is worked out from `before` again, so undoing it leaves no trace.
    """

    before: Moment
    after: Moment
    by_hand: Weights | None = None

    @property
    def ticks(self) -> int:
        return self.after.clock.ticks

    @property
    def size(self) -> int:
        # The points, their features, and x̂ are each about the size of the table.
        return 2 * self.after.state_bytes + 4 * self.after.document.points.x.nbytes


class Timeline:
    def __init__(self, turns: list[Turn]) -> None:
        self.turns = turns
        self._checkpoints: list[Moment] = []
        self._spacing = 0.002  # seconds of training between checkpoints
        self._since_checkpoint = 0.0

    def turn_at(self, ticks: int) -> Turn | None:
        index = bisect_left(self.turns, ticks, key=_turn_ticks)
        return next((turn for turn in self.turns[index : index + 1] if turn.ticks == ticks), None)

    def turn_after(self, ticks: int) -> Turn | None:
        index = bisect_right(self.turns, ticks, key=_turn_ticks)
        return self.turns[index] if index < len(self.turns) else None

    def moment_before(self, goal: Clock) -> Moment:
        """The last one from which `goal` is still ahead; failing that, the first."""
        index = bisect_left(self.turns, True, key=lambda turn: turn.after.clock.has_reached(goal))
        moment = self.turns[max(index - 1, 0)].after
        index = bisect_left(self._checkpoints, True, key=lambda each: each.clock.has_reached(goal))
        if index and self._checkpoints[index - 1].clock.ticks > moment.clock.ticks:
            return self._checkpoints[index - 1]
        return moment

    def branch(self, turn: Turn) -> None:
        """Forget everything from this turn's position on, and add it."""
        del self.turns[bisect_left(self.turns, turn.ticks, key=_turn_ticks) :]
        del self._checkpoints[bisect_left(self._checkpoints, turn.ticks, key=_moment_ticks) :]
        self.turns.append(turn)
        del self.turns[: -max(2, min(_MAX_TURNS, _TURN_BYTES // turn.size))]
        del self._checkpoints[
            : bisect_left(self._checkpoints, self.turns[0].ticks, key=_moment_ticks)
        ]

    def checkpoint_is_due(self, ticks: int, seconds: float) -> bool:
        """Count `seconds` of training that ended at `ticks`."""
        if self._checkpoints and ticks <= self._checkpoints[-1].clock.ticks:
            return False
        self._since_checkpoint += seconds
        return self._since_checkpoint >= self._spacing

    def add_checkpoint(self, moment: Moment) -> None:
        self._checkpoints.append(moment)
        worth_copying = moment.state_bytes * _SECONDS_PER_BYTE
        self._spacing = max(self._spacing, self._since_checkpoint / 4, worth_copying)
        self._since_checkpoint = 0.0
        room = max(4, min(_MAX_CHECKPOINTS, _CHECKPOINT_BYTES // moment.state_bytes))
        if len(self._checkpoints) > room:
            del self._checkpoints[-2::-2]
            self._spacing *= 2


def _turn_ticks(turn: Turn) -> int:
    return turn.ticks


def _moment_ticks(moment: Moment) -> int:
    return moment.clock.ticks
