"""What every step of one import shares: the file's name, the limits, notes and progress."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from desktop_app.data.points import MAX_COLUMNS, MAX_ROWS
from desktop_app.files.tables.table import Choices
from desktop_app.text.messages import InputError, Message
from desktop_app.text.table_sentences import TableSay

Row = tuple[int, list[str]]  # the line number, and cells without surrounding spaces
Progress = Callable[[float], None]

MAX_MEGABYTES = 200
MAX_BYTES = MAX_MEGABYTES * 2**20
# The most that plain text of that size could hold. Sparse files and sheets can claim far more.
MAX_CELLS = MAX_BYTES // 2
# Shares of the whole time at which the steps end.
OPENED, SPLIT = 0.1, 0.75

_LONGEST_LINE = 1_000_000
_BLOCK_LETTERS = 65_536


@dataclass
class Job:
    file: str | Message
    choices: Choices
    progress: Progress | None = None
    notes: list[Message] = field(default_factory=list)
    _done: float = 0.0

    def report(self, share: float, start: float = OPENED, end: float = SPLIT) -> None:
        """Say that `share` of the step from `start` to `end` is done. The callback may raise."""
        self._done = max(self._done, min(end, start + share * (end - start)))
        if self.progress:
            self.progress(self._done)

    def refusal(self, sentence: TableSay, **values: object) -> InputError:
        return InputError(sentence(file=self.file, **values))

    def place(self, line: int, column: int) -> Message:
        return TableSay.PLACE(file=self.file, line=line, column=column)

    def check_bytes(self, size: int) -> None:
        if size > MAX_BYTES:
            raise self.refusal(TableSay.TOO_LARGE, limit=MAX_MEGABYTES)

    def check_shape(self, rows: int, columns: int) -> None:
        if rows > MAX_ROWS:
            raise self.refusal(TableSay.TOO_MANY_ROWS, limit=MAX_ROWS)
        if columns > MAX_COLUMNS:
            raise self.refusal(TableSay.TOO_MANY_COLUMNS, limit=MAX_COLUMNS)
        if rows * columns > MAX_CELLS:
            raise self.refusal(TableSay.TOO_LARGE, limit=MAX_MEGABYTES)

    def lines(self, text: str, start: float = OPENED, end: float = SPLIT) -> Iterator[str]:
        """Each line with its line end, without ever holding them all."""
        at = 0
        while at < len(text):
            self.report(at / len(text), start, end)
            stop = text.find("\n", at + _BLOCK_LETTERS)
            stop = len(text) if stop < 0 else stop
            if stop - at > _LONGEST_LINE:
                raise self.refusal(TableSay.LONG_LINE, line=text.count("\n", 0, stop) + 1)
            yield from [line + "\n" for line in text[at:stop].split("\n")]
            at = stop + 1
