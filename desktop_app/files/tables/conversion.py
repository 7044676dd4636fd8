"""From a table and the user's choices to points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from desktop_app.data.arrays import Bools, Floats
from desktop_app.data.points import MAX_CLASSES, MAX_MAGNITUDE, Points
from desktop_app.files.tables.classes import NO_CLASS, Classes, find_classes, similar_names
from desktop_app.files.tables.exported import held_out
from desktop_app.files.tables.guessing import guess_task
from desktop_app.files.tables.selection import column_names, select_features, select_label
from desktop_app.files.tables.table import GUESS_ALL, Choices, Column, Kind, Table, Task
from desktop_app.files.tables.wording import quoted
from desktop_app.text.messages import InputError, Message
from desktop_app.text.table_sentences import TableSay

# Among this many numeric labels for each word, the words are slips rather than a class.
_NUMBERS_PER_SLIP = 10


@dataclass(frozen=True)
class Imported:
    points: Points
    skipped_rows: int  # for missing values; rows of classes that were not chosen do not count
    notes: tuple[Message, ...]


def to_points(table: Table, choices: Choices = GUESS_ALL) -> Imported:
    notes = list(table.notes)
    label = select_label(table, choices.label, notes)
    features = select_features(table, choices.features, label, notes)
    task = _select_task(label, choices, notes)
    classes = find_classes(label, choices.classes or ()) if task == "classify" else None
    numeric = features if classes else [*features, label]

    gaps = {column: np.isnan(column.values) & ~column.words for column in numeric}
    if classes:
        gaps[label] = classes.codes == NO_CLASS
    complete = ~np.any(list(gaps.values()), axis=0)
    if not complete.any():
        worst = max(gaps, key=lambda column: np.count_nonzero(gaps[column]))
        raise InputError(TableSay.NO_COMPLETE_ROW(file=table.file, column=worst.mention()))

    wanted = np.ones(len(table), dtype=np.bool_)
    order: list[int] = []
    if classes and choices.classes:
        order = classes.chosen(choices.classes, complete)
        wanted = np.isin(classes.codes, [*order, NO_CLASS])
    elif classes and label.heading.classes:
        order = list(range(len(classes.names)))
    elif classes:
        order = classes.sorted(complete)
        if choices.task is None:
            _check_stray_label(table, label)
    used, skipped = wanted & complete, wanted & ~complete
    for column in numeric:
        _check_numbers(table, column, wanted)
    notes.extend(column.note for column in numeric if column.note)
    if skipped.any():
        line = int(table.lines[skipped.argmax()])
        notes.append(TableSay.SKIPPED_ROWS(count=int(skipped.sum()), line=line))

    y = _class_indices(label, classes, order) if classes else label.values
    class_names = [classes.names[code] for code in order] if classes else []
    notes.extend(similar_names(class_names))
    names = column_names(table, label)
    x = np.array([column.values[used] for column in features]).T
    points = Points.of(x, y[used], class_names, [names[c] for c in features], names[label])
    points = replace(points, test=held_out(table)[used])
    if points.test.any():
        notes.append(TableSay.TEST_ROWS(count=int(points.test.sum())))
    return Imported(points, int(skipped.sum()), tuple(notes))


def _select_task(label: Column, choices: Choices, notes: list[Message]) -> Task:
    if choices.classes:
        if choices.task == "regress":
            raise InputError(TableSay.CLASSES_IN_REGRESSION())
        return "classify"
    if choices.task:
        return choices.task
    task, certain = guess_task(label)
    if not certain:
        sentence = TableSay.GUESSED_REGRESSION if task == "regress" else TableSay.GUESSED_CLASSES
        notes.append(sentence(column=label.mention()))
    return task


def _class_indices(label: Column, classes: Classes, order: Sequence[int]) -> Floats:
    if len(order) > MAX_CLASSES:
        raise InputError(
            TableSay.TOO_MANY_CLASSES(column=label.mention(), count=len(order), limit=MAX_CLASSES)
        )
    index_of_code = np.zeros(len(classes.names))
    index_of_code[order] = np.arange(len(order))
    return index_of_code[classes.codes]


def _check_stray_label(table: Table, label: Column) -> None:
    if label.kind is Kind.NUMBER and label.words.sum() == 1 and len(table) > _NUMBERS_PER_SLIP:
        raise _at_cell(TableSay.NOT_A_NUMBER, table, label, int(label.words.argmax()))


def _check_numbers(table: Table, column: Column, rows: Bools) -> None:
    if (words := column.words & rows).any():
        raise _at_cell(TableSay.NOT_A_NUMBER, table, column, int(words.argmax()))
    if (huge := (np.abs(column.values) > MAX_MAGNITUDE) & rows).any():
        row = int(huge.argmax())
        raise _at_cell(TableSay.OUT_OF_RANGE, table, column, row, limit=MAX_MAGNITUDE)
    if column.ambiguous_row is not None:
        raise _at_cell(TableSay.AMBIGUOUS_NUMBER, table, column, column.ambiguous_row)


def _at_cell(
    sentence: TableSay, table: Table, column: Column, row: int, **values: object
) -> InputError:
    text = quoted(column.cells.at(row))
    return InputError(sentence(place=table.place(row, column), text=text, **values))
