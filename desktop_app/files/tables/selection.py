"""Settle the label and the features, from the user's choices or by guessing."""

from collections.abc import Mapping, Sequence

from desktop_app.files.tables.cells import folded
from desktop_app.files.tables.guessing import counts_rows, guess_label, is_named_id
from desktop_app.files.tables.table import Column, Kind, Role, Table
from desktop_app.files.tables.wording import few, quoted
from desktop_app.text.messages import InputError, Message
from desktop_app.text.table_sentences import TableSay


def column_names(table: Table, label: Column) -> dict[Column, str]:
    """The file's names, with x1, x2, ... and y where it gives none."""
    taken = {column.name for column in table.columns}
    names: dict[Column, str] = {}
    count = 0
    for column in table.columns:
        if column is not label and not column.name and column.kind is Kind.EMPTY:
            continue
        count += column is not label
        name = column.name or ("y" if column is label else f"x{count}")
        while not column.name and name in taken:
            name += "'"
        names[column] = name
    return names


def select_label(table: Table, typed: str | None, notes: list[Message]) -> Column:
    guess, certain = guess_label(table)
    if typed is not None:
        return _find(table, typed, column_names(table, guess))
    if not certain:
        notes.append(TableSay.GUESSED_LABEL(column=guess.mention()))
    return guess


def select_features(
    table: Table, typed: Sequence[str] | None, label: Column, notes: list[Message]
) -> list[Column]:
    features = _guess_features(table, label, notes) if typed is None else []
    names = column_names(table, label)
    for name in typed or ():
        is_index = table.indexed and folded(name).isdecimal()
        column = _find(table, f"x{folded(name)}" if is_index else name, names)
        if column is label:
            raise InputError(TableSay.LABEL_AS_FEATURE(column=column.mention()))
        if column in features:
            raise InputError(TableSay.CHOSEN_TWICE(name=quoted(name)))
        features.append(column)
    if not features:
        raise InputError(TableSay.NO_FEATURES(file=table.file))
    return features


def _find(table: Table, typed: str, names: Mapping[Column, str]) -> Column:
    """The exact name wins over one in another case, and that over a column's number."""
    exact = {name: column for column, name in names.items()}
    loose = {str(column.number): column for column in table.columns}
    loose |= {folded(name): column for column, name in reversed(list(names.items()))}
    found = exact.get(typed.strip()) or loose.get(folded(typed))
    if found is None:
        offered = few([quoted(name) for name in names.values()])
        raise InputError(TableSay.NO_COLUMN(name=quoted(typed), file=table.file, names=offered))
    return found


def _guess_features(table: Table, label: Column, notes: list[Message]) -> list[Column]:
    others = [c for c in table.columns if c is not label and c.heading.role is not Role.SPLIT]
    reasons = {column: _why_left_out(table, column) for column in others}
    features = [column for column, reason in reasons.items() if reason is None]
    if not features:
        # With nothing else to learn from, x = 1, 2, 3, ... is meant as the input.
        features = [
            column for column in reasons if counts_rows(column) and not is_named_id(table, column)
        ][:1]
    left_out: dict[TableSay, list[Message]] = {}
    for column, reason in reasons.items():
        if reason and column not in features and (column.name or column.kind is not Kind.EMPTY):
            left_out.setdefault(reason, []).append(column.mention())
    notes.extend(reason(columns=few(columns)) for reason, columns in left_out.items())
    return features


def _why_left_out(table: Table, column: Column) -> TableSay | None:
    if column.kind is Kind.EMPTY:
        return TableSay.LEFT_OUT_EMPTY
    if column.heading.role is Role.FEATURE:
        return None
    if column.kind is Kind.TEXT:
        return TableSay.LEFT_OUT_TEXT
    if column.heading.role is not None:
        return TableSay.LEFT_OUT_MARKED
    if is_named_id(table, column) or counts_rows(column):
        return TableSay.LEFT_OUT_IDS
    return None
