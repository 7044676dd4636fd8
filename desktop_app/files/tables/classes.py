"""A label column as classes: which spellings are one class, and in what order they stand."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from desktop_app.data.arrays import Bools, Ints
from desktop_app.files.tables.cells import DASHES, NO_LABEL, as_name, folded, read_number
from desktop_app.files.tables.table import Column, Kind
from desktop_app.files.tables.wording import few, quoted
from desktop_app.text.messages import InputError, Message
from desktop_app.text.table_sentences import TableSay

NO_CLASS = -1
Key = float | str


@dataclass(frozen=True)
class Classes:
    """Every class in the column, in order of appearance."""

    keys: list[Key]  # what spellings of one class share
    names: list[str]  # the first spelling of each
    codes: Ints  # (rows,) an index into both, or NO_CLASS

    def sorted(self, rows: Bools) -> list[int]:
        """The classes of these rows: by value if all are numbers, else by text ignoring case."""
        present: list[int] = np.unique(self.codes[rows]).tolist()
        if all(isinstance(self.keys[code], float) for code in present):
            return sorted(present, key=lambda code: self.keys[code])
        return sorted(present, key=lambda code: folded(self.names[code]))

    def chosen(self, typed: Sequence[str], rows: Bools) -> list[int]:
        present = self.sorted(rows)
        by_key: dict[Key | None, int] = {self.keys[code]: code for code in present}
        by_name = {folded(self.names[code]): code for code in present}
        order: list[int] = []
        for name in typed:
            code = by_name.get(folded(name), by_key.get(read_number(name.strip())))
            if code is None:
                offered = few([quoted(self.names[code]) for code in present])
                raise InputError(TableSay.NO_CLASS(name=quoted(name), names=offered))
            if code in order:
                raise InputError(TableSay.CHOSEN_TWICE(name=quoted(name)))
            order.append(code)
        return order


def find_classes(label: Column, typed: Sequence[str]) -> Classes:
    """A class that was asked for by name exists even if it is spelt like a gap, as NA is."""
    if label.heading.classes:
        return _listed_classes(label)
    first_rows: dict[str, int] = {}
    spelt_as = np.array([first_rows.setdefault(cell, row) for row, cell in enumerate(label.cells)])
    keys: dict[int, Key] = {}
    asked = set(map(folded, typed)) - {""}
    for cell, row in first_rows.items():
        value = float(label.values[row])
        if not math.isnan(value):
            keys[row] = value
            continue
        text = folded(as_name(cell))
        is_class = label.words[row] if label.kind is Kind.NUMBER else text not in NO_LABEL
        if is_class or text in asked:
            keys[row] = text
    # A dash is a class beside "+" or one other class. Among more it stands for a gap.
    others = set(keys.values()) - DASHES
    gaps = DASHES - asked if len(others) > 1 and "+" not in others else frozenset()

    codes: dict[Key, int] = {}
    names: list[str] = []
    code_of_row = np.full(len(spelt_as), NO_CLASS, dtype=np.int64)
    for cell, row in first_rows.items():
        if row in keys and keys[row] not in gaps:
            code_of_row[row] = codes.setdefault(keys[row], len(codes))
            if len(names) < len(codes):
                names.append(as_name(cell))
    return Classes(list(codes), names, code_of_row[spelt_as])


def _listed_classes(label: Column) -> Classes:
    """The file's own list comes first. A spreadsheet may have turned +1 into 1 since."""
    names = list(label.heading.classes)
    exact = {unicodedata.normalize("NFC", name): code for code, name in enumerate(names)}
    loose = {_key(name): code for code, name in enumerate(names)}
    codes = {"": NO_CLASS}
    for cell in filter(None, dict.fromkeys(label.cells)):
        name = as_name(cell)
        if name not in exact and _key(name) not in loose and folded(name) not in NO_LABEL:
            loose[_key(name)] = len(names)
            names.append(name)
        codes[cell] = exact.get(name, loose.get(_key(name), NO_CLASS))
    return Classes([*map(_key, names)], names, np.array([codes[cell] for cell in label.cells]))


def _key(name: str) -> Key:
    number = read_number(name)
    return folded(name) if number is None else number


def similar_names(names: Sequence[str]) -> list[Message]:
    """A note for classes that differ only by a stray full stop or quote."""
    seen: dict[str, str] = {}
    for name in names:
        first = seen.setdefault(folded(name).rstrip(".。,;").strip("'\""), name)
        if first != name:
            return [TableSay.SIMILAR_CLASSES(first=quoted(first), second=quoted(name))]
    return []
