"""Pick the table out of a file's rows: leave titles, units and totals, and even out the rest."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from desktop_app.files.tables import exported, orange
from desktop_app.files.tables.cells import Mark, as_name, is_missing, is_number, is_word
from desktop_app.files.tables.columns import build_table
from desktop_app.files.tables.header import Shape, extent, find_header, typical_shape
from desktop_app.files.tables.job import Job, Row
from desktop_app.files.tables.names import names_statistic, names_total
from desktop_app.files.tables.table import Heading, Table
from desktop_app.files.tables.wording import few, quoted
from desktop_app.text.table_sentences import TableSay

SAMPLE_ROWS = 100
_MOST_FOOTER_ROWS = 10
_ROWS_TO_KNOW_CLASSES = 10


def lay_out(
    job: Job, all_rows: Iterable[Row], usual: tuple[Mark, ...] = (".",), *, is_grid: bool = False
) -> Table:
    """In a grid, such as a sheet, all rows have one length and no cell can have slipped."""
    rows = (row for row in all_rows if any(row[1]))
    sample: list[Row] = []
    for row in islice(rows, SAMPLE_ROWS):
        job.check_shape(0, extent(row[1]))
        sample.append(row)
    cells = [row for _, row in sample]
    shape = typical_shape(cells) if cells else None
    if shape is None:
        raise job.refusal(TableSay.NO_FEATURES if len(cells) > 1 else TableSay.EMPTY)

    if declared := _declared(cells, shape):
        headings, top, start = declared
        names, left_out = cells[top], [line for line, _ in sample[:top]]
    else:
        header, start = find_header(cells, shape, job.choices.header)
        names = [] if header is None else _names(job, sample[header], cells[start:], shape)
        headings = [Heading(as_name(" ".join(name.split()))) for name in names]
        left_out = [sample[at][0] for at in range(start) if at != header]

    width = len(cells[0]) if is_grid else _width(cells[start:], shape, len(headings))
    headings += [Heading()] * (width - len(headings))
    body = _Body(job, shape, width, names, cells[start:], left_out)
    return build_table(job, headings, body.rows(chain(sample[start:], rows)), usual)


def _declared(rows: list[list[str]], shape: Shape) -> tuple[list[Heading], int, int] | None:
    """Headings that say what each column is for, their first row, and the first row of data."""
    for top, row in enumerate(rows[: shape.first + 1]):
        if headings := exported.read_headings(row):
            return headings, top, top + 1
    top = orange.first_header_row(rows[: shape.first])
    found = orange.read_headings(rows[top:])
    return (found[0], top, top + found[1]) if found else None


def _names(job: Job, header: Row, below: list[list[str]], shape: Shape) -> list[str]:
    line, cells = header
    names = cells[: extent(cells)]
    if job.choices.header is None and any(map(is_number, names)):
        job.notes.append(TableSay.GUESSED_HEADER(line=line))
    if len(cells) == shape.extent - 1 and _has_row_names(below):
        return ["", *names]
    # Names would land on the wrong columns: unquoted decimal commas do this.
    if below and (len(cells) < shape.extent or len(names) > max(map(len, below))):
        raise job.refusal(TableSay.HEADER_MISMATCH, line=line, names=len(names), cells=shape.extent)
    return names


def _has_row_names(rows: list[list[str]]) -> bool:
    """R gives its first column no name, not even an empty one."""
    firsts = [row[0] for row in rows]
    counted = firsts == [str(number) for number in range(1, len(rows) + 1)]
    return len(rows) > 2 and (counted or len(set(filter(is_word, firsts))) == len(rows))


def _width(rows: list[list[str]], shape: Shape, named: int) -> int:
    """A column that is filled only here and there counts if most rows leave room for it."""
    width = max(named, shape.extent)
    lengths = sorted(map(len, rows)) or [0]
    room = lengths[(len(lengths) - 1) // 2]
    # A rare cell right after the last column is likelier pushed there by a stray separator.
    pushed = sum(extent(row) == width + 1 for row in rows)
    if 0 < 4 * pushed <= len(rows) or (named and lengths[0] != lengths[-1]):
        return width
    return max([width, *(end for row in rows if (end := extent(row)) <= room)])


@dataclass
class _Body:
    job: Job
    shape: Shape
    width: int
    names: list[str]
    sample: list[list[str]]
    left_out: list[int] = field(default_factory=list)

    def rows(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Rows of one width. The last few are held back, as they may be a footer."""
        held: deque[Row] = deque()
        width, names = self.width, self.names
        for row in rows:
            held.append(row)
            if len(held) > _MOST_FOOTER_ROWS:
                row = held.popleft()
                if len(row[1]) == width and row[1] != names:
                    yield row
                else:
                    yield from self._evened(row)
        while len(held) > 1 and self._is_footer(held[-1][1]):
            self.left_out.append(held.pop()[0])
        for row in held:
            yield from self._evened(row)
        if lines := sorted(self.left_out):
            shown = [str(line) for line in few(lines)]
            self.job.notes.append(TableSay.LEFT_OUT_LINES(count=len(lines), lines=shown))

    def _evened(self, row: Row) -> Iterator[Row]:
        line, cells = row
        repeats_header = cells[: len(self.names)] == self.names and any(
            is_word(name) for at, name in enumerate(self.names) if at in self.shape.numeric
        )
        is_comment = cells[0].startswith("#") and len(cells) != self.width
        if repeats_header or (is_comment and not is_missing(cells[0])):
            self.left_out.append(line)
        elif len(cells) < self.shape.extent:
            # There is no telling which cell was lost, so none of them is trusted.
            yield line, [""] * self.width
        elif any(cells[self.width :]):
            at = next(at for at in range(self.width, len(cells)) if cells[at])
            place, text = self.job.place(line, at + 1), quoted(cells[at])
            raise self.job.refusal(TableSay.EXTRA_CELL, place=place, text=text, width=self.width)
        else:
            yield line, cells[: self.width] + [""] * (self.width - len(cells))

    def _is_footer(self, cells: list[str]) -> bool:
        at, first = next((at, cell) for at, cell in enumerate(cells) if cell)
        # A class can be called "Average" too.
        is_class = at not in self.shape.numeric and any(
            other is not cells and other[at : at + 1] == [first] for other in self.sample
        )
        if is_class or not is_word(first):
            return False
        if names_total(first):
            return True
        if names_statistic(first):
            return at in self.shape.numeric or len(self.sample) >= _ROWS_TO_KNOW_CLASSES
        alone = sum(map(bool, cells)) == 1 and at == 0
        return alone or (len(cells) != self.width and not any(map(is_number, cells)))
