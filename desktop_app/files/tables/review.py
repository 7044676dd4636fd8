"""One reading of a table, with all that was settled on the way, for the user to correct."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from desktop_app.data.points import MAX_CLASSES
from desktop_app.files.tables.classes import NO_CLASS, find_classes
from desktop_app.files.tables.conversion import Imported, to_points
from desktop_app.files.tables.guessing import guess_label, guess_task
from desktop_app.files.tables.job import Progress
from desktop_app.files.tables.reading import read_pasted, read_table
from desktop_app.files.tables.selection import column_names, select_features, select_label
from desktop_app.files.tables.table import GUESS_ALL, Choices, Column, Table, Task
from desktop_app.text.messages import InputError, Message
from desktop_app.text.table_sentences import TableSay

Origin = Path | str  # a file, or pasted text
# Refusals that come before there is a table, and that another choice may lift.
_OF_A_CHOICE = (TableSay.BAD_ENCODING, TableSay.HEADER_MISMATCH)
_MOST_CLASSES_OFFERED = 8 * MAX_CLASSES


@dataclass(frozen=True, eq=False)
class Review:
    origin: Origin
    choices: Choices
    outcome: Imported | Message  # the points, or why there are none
    table: Table | None = None
    label: Column | None = None
    features: tuple[Column, ...] = ()
    task: Task = "classify"
    classes: dict[str, int] = field(default_factory=dict)  # how many rows each has

    @property
    def can_be_corrected(self) -> bool:
        refusal = self.outcome.kind if isinstance(self.outcome, Message) else None
        return self.table is not None or refusal in _OF_A_CHOICE

    @property
    def names(self) -> dict[Column, str]:
        return column_names(self.table, self.label) if self.table and self.label else {}

    def with_label(self, label: Column) -> Choices:
        """All that followed from the old label is guessed again."""
        assert self.table is not None
        name = column_names(self.table, guess_label(self.table)[0])[label]
        return replace(self.choices, label=name, features=None, task=None, classes=None)


def review(
    origin: Origin,
    choices: Choices = GUESS_ALL,
    progress: Progress | None = None,
    earlier: Review | None = None,
) -> Review:
    """`earlier` lends its table, if these choices would read the same one."""
    try:
        if earlier and earlier.table and _for_reading(earlier.choices) == _for_reading(choices):
            table = earlier.table
        elif isinstance(origin, Path):
            table = read_table(origin, progress, choices)
        else:
            table = read_pasted(origin, choices, progress)
    except InputError as error:
        return Review(origin, choices, error.message)
    outcome: Imported | Message
    try:
        outcome = to_points(table, choices)
    except InputError as error:
        outcome = error.message
    found = Review(origin, choices, outcome, table)
    try:
        label = select_label(table, choices.label, [])
        task = choices.task or ("classify" if choices.classes else guess_task(label)[0])
        classes = _count_classes(label) if task == "classify" else {}
        found = replace(found, label=label, task=task, classes=classes)
        return replace(found, features=tuple(select_features(table, choices.features, label, [])))
    except InputError:  # the outcome says why
        return found


def _for_reading(choices: Choices) -> Choices:
    return replace(choices, label=None, features=None, task=None, classes=None)


def _count_classes(label: Column) -> dict[str, int]:
    classes = find_classes(label, ())
    named = classes.codes != NO_CLASS
    counts = np.bincount(classes.codes[named], minlength=len(classes.names))
    order = classes.sorted(named)[:_MOST_CLASSES_OFFERED]
    return {classes.names[code]: int(counts[code]) for code in order}
