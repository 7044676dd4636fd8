"""The base of the learners that train in a compiled loop."""

from abc import ABC, abstractmethod
from typing import Any, Generic, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from desktop_app.data.arrays import Bools, frozen
from desktop_app.data.problem import Problem
from desktop_app.models.counters import Counters
from desktop_app.models.protocol import NEVER, Clock, LearnerState

# How many rows of the curves one call of a compiled loop may fill.
ROWS_PER_CALL = 64

_Counters = TypeVar("_Counters", bound=Counters)


class CompiledLearner(ABC, Generic[_Counters]):
    """Owns the counters and arrays that a loop works on: saves them, and keeps the epoch limit."""

    def __init__(self, problem: Problem, settings: Any, seed: int, counters: _Counters) -> None:
        self._problem, self._settings, self._seed = problem, settings, seed
        self._counters = counters
        counters.limit_multiplier = 1

    @abstractmethod
    def _arrays(self) -> dict[str, NDArray[Any]]:
        """Return the arrays that change in training, under the names that they are saved by."""

    @property
    def clock(self) -> Clock:
        updates = self._counters.updates
        return Clock(updates, updates, self._counters.epochs)

    @property
    def _epoch_limit(self) -> int:
        return min(int(self._settings.epochs) * self._counters.limit_multiplier, NEVER)

    def allow_more_epochs(self) -> None:
        self._counters.limit_multiplier = self._counters.epochs // self._settings.epochs + 1

    def state(self) -> LearnerState:
        arrays = {name: frozen(array.copy()) for name, array in self._arrays().items()}
        return LearnerState(arrays, self._counters.as_dict())

    def restore(self, state: LearnerState) -> None:
        """Everything is checked, since a state may come from a file and kernels trust indices."""
        for name, array in self._arrays().items():
            saved = state.arrays.get(name)
            if saved is None or saved.shape != array.shape or saved.dtype != array.dtype:
                raise ValueError(f"the saved {name} do not fit this model")
            array[...] = saved
        self._counters.load(state.counters)
        if not self._is_consistent():
            raise ValueError("the saved counters do not fit these points")

    def _is_consistent(self) -> bool:
        """Tell whether training on these points could have led to the present state."""
        ticks, updates, epochs = self.clock
        in_epoch = 0 <= self._counters.epoch_progress < len(self._problem.train)
        return in_epoch and 0 <= updates <= ticks and 0 <= epochs <= ticks

    def _continue_counting(self, old: Self) -> None:
        """Take over the counters of a learner that had other points or settings."""
        counters = self._counters
        counters.load(old._counters.as_dict())
        counters.epoch_progress = min(counters.epoch_progress, len(self._problem.train) - 1)
        if self._settings.epochs != old._settings.epochs:
            counters.limit_multiplier = 1

    def _copy_arrays(self, old: Self) -> None:
        for new, source in zip(self._arrays().values(), old._arrays().values(), strict=True):
            new[...] = source

    def _by_table_row(self, train: Bools, test: Bools) -> Bools:
        """Merge marks on the training and the test points into one for each row of the table."""
        if len(train) == len(self._problem.points):
            return train.copy()
        marks = np.zeros(len(self._problem.points), dtype=np.bool_)
        marks[self._problem.train.rows], marks[self._problem.test.rows] = train, test
        return marks
