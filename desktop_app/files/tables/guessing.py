"""Guess which column is the label, which are row ids, and whether the label holds classes."""

import re
from itertools import islice

import numpy as np

from desktop_app.data.arrays import Floats
from desktop_app.data.points import MAX_CLASSES, MAX_DRAWN_CLASSES
from desktop_app.files.tables.cells import NO_LABEL, folded
from desktop_app.files.tables.names import may_name_id, names_classes, names_id, names_label
from desktop_app.files.tables.table import Column, Kind, Role, Table, Task

_ENOUGH_ROWS = 10
_SAMPLE_ROWS = 5_000
_DATE = re.compile(r"\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}.*|\d{1,2}:\d\d.*")


def is_named_id(table: Table, column: Column) -> bool:
    if column.heading.role in (Role.LABEL, Role.FEATURE) or not table.has_header:
        return False
    if may_name_id(column.name) and column.kind is Kind.NUMBER:
        distinct = _distinct(column)
        return _are_whole(distinct) and len(distinct) == len(_present(column))
    return not column.name or names_id(column.name)


def counts_rows(column: Column) -> bool:
    values = column.values
    if column.heading.role or len(values) < _ENOUGH_ROWS or values[0] not in (0, 1):
        return False
    return np.array_equal(values, np.arange(len(values)) + values[0])


def guess_label(table: Table) -> tuple[Column, bool]:
    """The label, and whether it is beyond doubt."""
    declared = [column for column in table.columns if column.heading.role is Role.LABEL]
    if declared:
        return declared[0], len(declared) == 1
    filled = [column for column in table.columns if column.kind is not Kind.EMPTY]
    filled = filled or list(table.columns)
    usable = [column for column in filled if _may_be_label(table, column)] or filled
    last = usable[-1]
    at_end = not any(column.name for column in table.columns[last.number :])
    if named := _named_labels(table):
        return named[-1], len(named) == 1 and named[0] is last
    texts = [column for column in usable if column.kind is Kind.TEXT and _repeats(table, column)]
    if last in texts or last.heading.task or _holds_codes(last):
        return last, at_end and texts in ([], [last])
    if texts:
        return min(texts, key=lambda column: len(_texts(table, column)) > MAX_CLASSES), False
    codes = [column for column in usable if _holds_codes(column)]
    if last.kind is Kind.TEXT:
        # All alike or all different: a remark or a name, if anything else could be the label.
        if codes and len(table) >= _ENOUGH_ROWS:
            return codes[-1], False
        if table.has_header and len(_texts(table, last)) > MAX_CLASSES and len(usable) > 2:
            return usable[-2], False
    elif usable[0] in codes and len(table) >= _ENOUGH_ROWS:
        return usable[0], False
    return last, at_end and last is filled[-1]


def guess_task(label: Column) -> tuple[Task, bool]:
    """The task, and whether it is beyond doubt."""
    if label.kind is not Kind.NUMBER:
        return "classify", True
    if label.heading.task:
        return label.heading.task, True
    distinct, rows = _distinct(label), len(_present(label))
    whole = _are_whole(distinct)
    if len(distinct) <= 2 and (whole or rows > len(distinct)):
        return "classify", True
    if not whole:
        return "regress", True
    if names_classes(label.name):
        return "classify", True
    numbered = len(distinct) <= MAX_DRAWN_CLASSES and _are_numbered(distinct)
    if numbered or (len(distinct) <= MAX_CLASSES and 2 * len(distinct) <= rows):
        return "classify", numbered
    return "regress", False


def _may_be_label(table: Table, column: Column) -> bool:
    filled = np.count_nonzero(column.words | ~np.isnan(column.values))
    is_side_remark = not column.name and 4 * filled <= len(table)
    if column.heading.role is Role.IGNORED or is_side_remark:
        return False
    if column.kind is Kind.TEXT:
        dates = all(_DATE.fullmatch(cell) for cell in islice(filter(None, column.cells), 20))
        return not dates and not names_id(column.name)
    # A last column that lacks only its name is still the label, and so is one that counts.
    if column is table.columns[-1] and (not column.name or not is_named_id(table, column)):
        return not counts_rows(column) or len(table.columns) == 2
    return not is_named_id(table, column) and not counts_rows(column)


def _named_labels(table: Table) -> list[Column]:
    columns = [column for column in table.columns if column.heading.role is None]
    if named := [column for column in columns if names_label(column.name)]:
        return named
    # Beside x and something more, y is a coordinate.
    names = {folded(column.name): column for column in columns if column.name}
    others = [name for name in names if name not in ("x", "y") and not names_id(name)]
    return [names["y"]] if "y" in names and not ("x" in names and others) else []


def _present(column: Column) -> Floats:
    return column.values[np.isfinite(column.values)]


def _distinct(column: Column) -> Floats:
    return np.unique(_present(column))


def _are_whole(values: Floats) -> bool:
    return bool(np.all(values == np.round(values)))


def _are_numbered(distinct: Floats) -> bool:
    return distinct[0] in (-1, 0, 1) and distinct[-1] - distinct[0] == len(distinct) - 1


def _holds_codes(column: Column) -> bool:
    """A few small whole numbers that repeat, as class numbers do and years do not."""
    if column.kind is not Kind.NUMBER:
        return False
    distinct = _distinct(column)
    if not 2 <= len(distinct) <= MAX_CLASSES or not _are_whole(distinct):
        return False
    rows = len(_present(column))
    if len(distinct) == 2:
        return rows > 2 and bool(np.abs(distinct).max() <= MAX_CLASSES)
    return 2 * len(distinct) <= rows and distinct[0] >= -1 and distinct[-1] <= len(distinct) + 2


def _sample(table: Table, column: Column) -> list[str]:
    """Labels from the whole length of the table, which is often sorted by class."""
    cells = islice(column.cells, 0, None, len(table) // _SAMPLE_ROWS + 1)
    return [text for text in map(folded, cells) if text not in NO_LABEL]


def _texts(table: Table, column: Column) -> set[str]:
    return set(_sample(table, column))


def _repeats(table: Table, column: Column) -> bool:
    """Like classes, and unlike names, a constant or the odd remark."""
    sample = _sample(table, column)
    if 2 * len(sample) < min(len(table), _SAMPLE_ROWS // 2):
        return False
    most = len(sample) - 1 if len(sample) < _ENOUGH_ROWS else 0.75 * len(sample)
    return 2 <= len(set(sample)) <= most
