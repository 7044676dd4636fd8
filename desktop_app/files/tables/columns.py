"""Rows of text into columns of numbers, with one decision about each column's decimal mark."""

import math
import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from desktop_app.data.arrays import Bools, Floats, Ints, frozen
from desktop_app.files.tables.cells import (
    Mark,
    is_ambiguous,
    is_missing,
    is_number,
    read_number,
    read_with,
)
from desktop_app.files.tables.job import SPLIT, Job, Row
from desktop_app.files.tables.table import CELL_END, Cells, Column, Heading, Kind, Table
from desktop_app.files.tables.wording import quoted
from desktop_app.text.table_sentences import TableSay

_BLOCK_CELLS = 20_000
_FEWEST_BLOCK_ROWS = 200
_SAMPLE_CELLS = 50
_MARKS: dict[str | None, Mark] = {"point": ".", "comma": ","}
_BEYOND_PLAIN = re.compile(r"[^0-9.eE+\-\0]")


def build_table(
    job: Job, headings: Sequence[Heading], rows: Iterable[Row], usual: tuple[Mark, ...] = (".",)
) -> Table:
    """Each row has a cell for each heading.

    `usual` is empty where 1.234 is as doubtful as 1,234, and holds both marks where the comma
    already separates cells, so that a quoted "1,234" is taken as thousands.
    """
    lines, texts = _gather(job, len(headings), rows)
    shown = [_marks_shown(job, cells) for cells in texts]
    in_table: set[Mark] = set().union(*shown)
    columns = []
    for index, (heading, cells) in enumerate(zip(_told_apart(headings), texts, strict=True)):
        marks = shown[index] or in_table
        chosen = _MARKS.get(job.choices.decimal)
        mark = chosen or ("," if marks == {","} else ".")
        parts = []
        for done, block in enumerate(cells.blocks):
            job.report((index + done / len(cells.blocks)) / len(texts), SPLIT, 1.0)
            parts.append(_read_block(block, mark))
        values = frozen(np.concatenate([part[0] for part in parts]))
        words = frozen(np.concatenate([part[1] for part in parts]))
        column = Column(index + 1, heading, _kind(values, words), cells, values, words)
        if column.kind is Kind.NUMBER and not chosen and len(shown[index]) != 1:
            column = _with_doubts(column, mark, marks, usual, mixed=bool(shown[index]))
        columns.append(column)
    job.report(1.0, SPLIT, 1.0)
    return Table(job.file, tuple(columns), lines, tuple(job.notes))


def _gather(job: Job, width: int, rows: Iterable[Row]) -> tuple[Ints, list[Cells]]:
    job.check_shape(0, width)
    lines = array("q")
    blocks: list[list[str]] = [[] for _ in range(width)]
    rows = iter(rows)
    while batch := list(islice(rows, max(_FEWEST_BLOCK_ROWS, _BLOCK_CELLS // width))):
        lines.extend([line for line, _ in batch])
        job.check_shape(len(lines), width)
        turned = zip(*[cells for _, cells in batch], strict=True)
        for column, cells in zip(blocks, turned, strict=True):
            column.append(CELL_END.join(cells))
    if not lines:
        raise job.refusal(TableSay.EMPTY)
    return frozen(np.array(lines, dtype=np.int64)), [Cells(tuple(column)) for column in blocks]


def _told_apart(headings: Sequence[Heading]) -> Iterator[Heading]:
    taken: set[str] = set()
    for number, heading in enumerate(headings, 1):
        while heading.name and heading.name in taken:
            heading = replace(heading, name=f"{heading.name} ({number})")
        taken.add(heading.name)
        yield heading


def _marks_shown(job: Job, cells: Cells) -> set[Mark]:
    """The decimal marks that some cell proves, as 0,5 and 1.234,5 prove the comma."""
    filled = [cell for cell in islice(cells, _SAMPLE_CELLS) if not is_missing(cell)]
    if 2 * sum(map(is_number, filled)) < len(filled):
        return set()
    shown: set[Mark] = set()
    for block in cells.blocks:
        job.report(1.0)  # no further yet, but a chance to cancel
        unexplained = {mark for mark in _MARKS.values() if mark in block} - shown
        for cell in set(block.split(CELL_END)) if unexplained else ():
            point, comma = read_with(cell, "."), read_with(cell, ",")
            if (point is None) != (comma is None):
                shown.add("," if point is None else ".")
                if unexplained <= shown:
                    break
    return shown


def _read_block(block: str, mark: Mark) -> tuple[Floats, Bools]:
    plain = block.replace(",", ".") if mark == "," else block
    if not _BEYOND_PLAIN.search(plain) and (mark == "." or "." not in block):
        try:
            values = np.array([float(cell or "nan") for cell in plain.split(CELL_END)])
        except ValueError:
            pass  # a date, a dash or the like
        else:
            return values, np.zeros(len(values), dtype=np.bool_)
    cells = block.split(CELL_END)
    numbers = {cell: read_number(cell, mark) for cell in set(cells)}
    words = {cell for cell, value in numbers.items() if value is None and not is_missing(cell)}
    known = {cell: value for cell, value in numbers.items() if value is not None}
    return (
        np.array([known.get(cell, math.nan) for cell in cells]),
        np.array([cell in words for cell in cells]),
    )


def _kind(values: Floats, words: Bools) -> Kind:
    """A few words do not make a column text: they are mistakes, to be pointed out."""
    numbers = np.count_nonzero(~np.isnan(values))
    if np.count_nonzero(words) > numbers:
        return Kind.TEXT
    return Kind.NUMBER if numbers else Kind.EMPTY


def _with_doubts(
    column: Column, mark: Mark, marks: set[Mark], usual: tuple[Mark, ...], *, mixed: bool
) -> Column:
    """For a column whose own cells do not settle its decimal mark, given the table's `marks`."""
    grouper: Mark = "," if mark == "." else "."
    settled = len(marks) == 1
    if not settled and (mixed or "." not in usual):
        return replace(column, ambiguous_row=_first_ambiguous(column.cells, ".,"))
    row = _first_ambiguous(column.cells, grouper)
    if row is None:
        return column
    if not settled and (marks or "," not in usual):
        return replace(column, ambiguous_row=row)
    note = TableSay.GUESSED_THOUSANDS(
        text=quoted(column.cells.at(row)), column=column.mention(), value=f"{column.values[row]:g}"
    )
    return replace(column, note=note)


def _first_ambiguous(cells: Cells, marks: str) -> int | None:
    if not any(mark in block for block in cells.blocks for mark in marks):
        return None
    for row, cell in enumerate(cells):
        if any(mark in cell for mark in marks) and is_ambiguous(cell):
            return row
    return None
