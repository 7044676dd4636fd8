"""The epoch limit of a learner that keeps its counters in an array."""

from typing import Any, ClassVar

from desktop_app.data.arrays import Ints
from desktop_app.models.protocol import NEVER


class EpochLimited:
    """The limit is the setting times the number of rounds granted, which is one at first."""

    _EPOCHS: ClassVar[int]  # where in `_at` these two are counted
    _ROUNDS: ClassVar[int]
    _at: Ints
    _settings: Any

    @property
    def _epoch_limit(self) -> int:
        return min(int(self._settings.epochs) * int(self._at[self._ROUNDS]), NEVER)

    def allow_more_epochs(self) -> None:
        self._at[self._ROUNDS] = self._at[self._EPOCHS] // self._settings.epochs + 1
