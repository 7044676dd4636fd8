"""Where the data starts among a table's first rows, and which row names the columns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from desktop_app.files.tables.cells import (
    DASHES,
    folded,
    is_missing,
    is_number,
    is_word,
    read_number,
)
from desktop_app.files.tables.names import names_label, names_unit

Rows = Sequence[Sequence[str]]

_ENOUGH_TO_COMPARE = 10


@dataclass(frozen=True)
class Shape:
    """What a typical row of data looks like."""

    numeric: frozenset[int]  # the places of its numbers
    extent: int  # its cells, up to the last filled one
    first: int  # the first row like it


def extent(cells: Sequence[str]) -> int:
    return next((end for end in range(len(cells), 0, -1) if cells[end - 1]), 0)


def typical_shape(rows: Rows) -> Shape | None:
    """`None` when no row has a number."""
    patterns = [frozenset(at for at, cell in enumerate(row) if is_number(cell)) for row in rows]
    counts = Counter(patterns)
    numeric = max(reversed(counts), key=lambda pattern: counts[pattern] * len(pattern))
    if not numeric:
        return None
    alike = [index for index, pattern in enumerate(patterns) if pattern == numeric]
    extents = Counter(extent(rows[index]) for index in alike)
    usual = max(extents, key=lambda end: (extents[end], end))
    first = next(index for index in alike if extent(rows[index]) >= usual)
    # With gaps in most rows, the commonest pattern is only a part of the numeric columns.
    below = rows[first:]
    seen = Counter(at for pattern in patterns[first:] for at in pattern)
    numeric |= {at for at in seen if seen[at] > sum(map(is_word, _column(below, at)))}
    return Shape(numeric, usual, first)


def find_header(rows: Rows, shape: Shape, wanted: bool | None) -> tuple[int | None, int]:
    """The index of the row of names, if there is one, and of the first row of data."""
    if wanted is False:
        return None, _first_full_row(rows, shape)
    named = [at for at in range(shape.first) if _holds_names(rows[at], shape)]
    # Below other names, a row that ends in a known class is data with mistakes in it.
    named[1:] = [at for at in named[1:] if not _has_known_class(rows[at], rows, shape)]
    if wanted is None and _numbers_are_names(rows[shape.first], rows[shape.first + 1 :], shape):
        return shape.first, shape.first + 1
    if named:
        header = max(named, key=lambda at: (_fitness(rows[at], shape), at))
        start = named[-1] + 1
        # Rows of words below the names are units or remarks, unless data came in between.
        for at in range(header + 1, start):
            if any(map(is_number, rows[at])):
                return header, at
        while start < shape.first and _holds_units(rows[start]):
            start += 1
        return header, start
    start = _first_full_row(rows, shape)
    if wanted or _numbers_are_names(rows[start], rows[start + 1 :], shape):
        return start, start + 1
    return None, start


def _column(rows: Rows, at: int) -> list[str]:
    return [row[at] for row in rows if at < len(row)]


def _first_full_row(rows: Rows, shape: Shape) -> int:
    """Rows just above the first typical one are data with gaps, unless they are titles."""
    start = shape.first
    while start and (any(map(is_number, rows[start - 1])) or _is_all_gaps(rows[start - 1], shape)):
        start -= 1
    return start


def _is_all_gaps(row: Sequence[str], shape: Shape) -> bool:
    return extent(row) == shape.extent and all(
        is_missing(cell) for at, cell in enumerate(row) if at in shape.numeric
    )


def _holds_names(row: Sequence[str], shape: Shape) -> bool:
    over_numbers = [cell for at, cell in enumerate(row) if at in shape.numeric]
    words = sum(map(is_word, over_numbers))
    filled = sum(map(bool, row))
    if filled == 1 and not (shape.extent == len(row) == 2 and not row[0]):
        return False  # a title
    numbers = sum(map(is_number, over_numbers))
    return words > numbers or (words > 0 and not any(map(is_number, row)))


def _holds_units(row: Sequence[str]) -> bool:
    return all(not cell or cell in DASHES or names_unit(cell) for cell in row)


def _has_known_class(row: Sequence[str], rows: Rows, shape: Shape) -> bool:
    data = [other for other in rows[shape.first :] if any(map(is_number, other))]
    return any(
        cell not in ("", "y") and cell in _column(data, at)
        for at, cell in enumerate(row)
        if at not in shape.numeric
    )


def _fitness(row: Sequence[str], shape: Shape) -> tuple[bool, bool, int]:
    """Names beat the units below them and the group names and titles above them."""
    names = [cell for cell in row if not is_missing(cell)]
    over_numbers = [cell for at, cell in enumerate(row) if at in shape.numeric and cell]
    units = 2 * sum(map(names_unit, over_numbers)) > len(over_numbers)
    return len(row) >= shape.extent, not units, len(set(names) & set(row[: shape.extent]))


def _numbers_are_names(row: Sequence[str], below: Rows, shape: Shape) -> bool:
    """For headers such as `0,1,2` from pandas, `2023,2024,result` or `400,410,class`."""
    words = {at: folded(cell) for at, cell in enumerate(row) if is_word(cell)}
    columns = {at: set(map(folded, _column(below, at))) for at in words}
    if not below or any(words[at] in columns[at] for at in words):
        return False
    if any(map(names_label, words.values())):
        return True
    numbers = [number for cell in row if (number := read_number(cell)) is not None]
    if len(numbers) < 2 or any(after != before + 1 for before, after in pairwise(numbers)):
        return False
    if not numbers[0].is_integer():
        return False
    if shape.numeric & words.keys() or (numbers[0] == 0 and not row[0] and _counts_rows(below)):
        return True
    if len(below) < _ENOUGH_TO_COMPARE:
        return False
    if words:
        return any(2 * len(column) <= len(below) for column in columns.values())
    # No other row starts with whole numbers.
    return row[0] == "0" and not any(cell.lstrip("-").isdecimal() for cell in _column(below, 0))


def _counts_rows(rows: Rows) -> bool:
    return _column(rows, 0) == [str(index) for index in range(len(rows))]
