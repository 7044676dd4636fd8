"""A table that has been read, and the user's choices about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import Literal

from desktop_app.data.arrays import Bools, Floats, Ints
from desktop_app.files.tables.wording import quoted
from desktop_app.text.messages import Message
from desktop_app.text.table_sentences import TableSay

Task = Literal["classify", "regress"]
CELL_END = "\0"


@dataclass(frozen=True)
class Choices:
    """What the user settled. Whatever is `None` is guessed."""

    # For `to_points`. A column is a name or a number from 1, as typed.
    label: str | None = None
    features: tuple[str, ...] | None = None
    task: Task | None = None
    classes: tuple[str, ...] | None = None
    # For `read_table` and `read_pasted`.
    decimal: Literal["point", "comma"] | None = None
    encoding: str | None = None
    header: bool | None = None
    sheet: str | None = None


GUESS_ALL = Choices()


class Kind(Enum):
    NUMBER = auto()
    TEXT = auto()
    EMPTY = auto()


class Role(Enum):
    """A column's part, in the formats that declare one."""

    LABEL = auto()
    FEATURE = auto()
    IGNORED = auto()
    SPLIT = auto()  # says which rows are test rows


@dataclass(frozen=True)
class Heading:
    name: str = ""
    role: Role | None = None
    task: Task | None = None  # what the declared type implies, should this be the label
    classes: tuple[str, ...] = ()  # in order, where the file lists them


@dataclass(frozen=True)
class Cells:
    """A column's text in joined blocks: a string per cell would take ten times the memory."""

    blocks: tuple[str, ...]

    def __iter__(self) -> Iterator[str]:
        for block in self.blocks:
            yield from block.split(CELL_END)

    def at(self, row: int) -> str:
        return next(islice(self, row, None))


@dataclass(frozen=True, eq=False)
class Column:
    number: int  # from 1, as in the file
    heading: Heading
    kind: Kind
    cells: Cells
    values: Floats  # (rows,) NaN where the cell is missing or a word
    words: Bools  # (rows,) neither a number nor missing
    ambiguous_row: int | None = None  # a cell like 1,234 that nothing in the table settles
    note: Message | None = None  # to be shown if the column is used

    @property
    def name(self) -> str:
        """Empty when the file gives none."""
        return self.heading.name

    def mention(self) -> Message:
        return quoted(self.name) if self.name else TableSay.COLUMN(number=self.number)


@dataclass(frozen=True, eq=False)
class Table:
    file: str | Message  # its name, for messages
    columns: tuple[Column, ...]
    lines: Ints  # (rows,) where each row stands in the file, from 1
    notes: tuple[Message, ...] = ()
    indexed: bool = False  # LIBSVM: features go by their index, not by their place
    sheets: tuple[str, ...] = ()  # all that its workbook has

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def has_header(self) -> bool:
        return any(column.name for column in self.columns)

    def first_rows(self, count: int = 20) -> list[tuple[str, ...]]:
        return list(zip(*(list(islice(c.cells, count)) for c in self.columns), strict=True))

    def place(self, row: int, column: Column) -> Message:
        return TableSay.PLACE(file=self.file, line=int(self.lines[row]), column=column.number)
