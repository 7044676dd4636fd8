"""Delimited text: find the separator, then split the lines."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from desktop_app.files.tables.cells import Mark, is_number
from desktop_app.files.tables.job import Job, Row
from desktop_app.files.tables.layout import SAMPLE_ROWS, lay_out
from desktop_app.files.tables.table import Table
from desktop_app.text.messages import InputError
from desktop_app.text.table_sentences import TableSay

_SAMPLE_LETTERS = 30_000
_FEWEST_SAMPLE_LINES = 12
_NOT_CONTENT = re.compile(r'(\s*+)(```\w*|"?sep=."?)[ \t]*(?=\n)', re.IGNORECASE)
_COMMENTED_HEADER = re.compile(r"(\s*+)# +(?!of\b)(?=[^\n]*\n(?!#))")
_FILLED_LINE = re.compile(r"\w[^\n]*")


@dataclass(frozen=True)
class _Separator:
    letter: str
    also: re.Pattern[str] | None = None  # what else counts as that letter

    def unify(self, line: str) -> str:
        if self.also is None:
            return line
        # Every other piece is inside quotes, and stays as it is.
        pieces = line.strip().split('"')
        pieces[::2] = [self.also.sub(self.letter, piece) for piece in pieces[::2]]
        return '"'.join(pieces) + "\n"


_TAB = _Separator("\t")
_COMMA = _Separator(",")
_SPACES = _Separator("\t", re.compile(r"[ \t\u3000\u00a0]+"))
_WIDE_GAPS = _Separator("\t", re.compile(r"[ \t\u3000]{2,}"))
# In order of preference, for ties.
_PUNCTUATION = (
    _TAB,
    _Separator(";"),
    _COMMA,
    _Separator("，"),
    _Separator(",", re.compile("，")),
    _Separator(";", re.compile("；")),
    _Separator("|"),
)


@dataclass(frozen=True)
class _Trial:
    """How well one separator splits the first lines."""

    separator: _Separator
    width: int = 0
    regular: int = 0  # rows of that width
    numbers: int = 0  # in those rows

    @property
    def score(self) -> float:
        return self.numbers / self.width if self.width else 0.0


def read_delimited(job: Job, text: str) -> Table:
    for prefix in (_NOT_CONTENT, _COMMENTED_HEADER):
        if found := prefix.match(text):
            text = found[1] + text[found.end() :]  # blank lines stay, for the line numbers
    if text[-20:].rstrip().endswith("\n```"):
        text = text.rstrip().removesuffix("```")
    _refuse_long_text(job, text)
    separator = _find_separator(job, text)
    usual: dict[str, tuple[Mark, ...]] = {";": (), ",": (".", ","), "，": (".", ",")}
    rows = _split(job, job.lines(text), separator)
    return lay_out(job, rows, usual.get(separator.letter, (".",)))


def read_exported(job: Job, text: str) -> Table:
    """Commas and decimal points, whatever the names in it may suggest."""
    _refuse_long_text(job, text)
    job.choices = replace(job.choices, decimal=job.choices.decimal or "point")
    return lay_out(job, _split(job, job.lines(text), _COMMA))


def _refuse_long_text(job: Job, text: str) -> None:
    """Spare the wait when the count of lines already tells. Quotes could hide line ends."""
    try:
        job.check_shape(text.count("\n") - SAMPLE_ROWS, 1)
    except InputError:
        if '"' not in text:
            job.check_shape(sum(1 for _ in _FILLED_LINE.finditer(text)) - SAMPLE_ROWS, 1)


def _find_separator(job: Job, text: str) -> _Separator:
    sample: list[str] = []
    size = 0
    for line in islice(filter(str.strip, job.lines(text, 0, 0)), SAMPLE_ROWS):
        sample.append(line)
        size += len(line)
        if size > _SAMPLE_LETTERS and len(sample) >= _FEWEST_SAMPLE_LINES:
            break
    trials = [_try(separator, sample) for separator in _PUNCTUATION]
    best = max(trials, key=lambda trial: (trial.score, trial.regular))
    spaces, gaps = _try(_SPACES, sample), _try(_WIDE_GAPS, sample)
    if gaps.regular > spaces.regular and gaps.score >= spaces.score:
        spaces = gaps
    # Names hold spaces so often that spaces win only where punctuation is plainly wrong.
    if best.separator is _TAB and best.score:
        lined_up = spaces.width <= best.width and spaces.numbers > best.numbers
        use_spaces = lined_up and spaces.regular > best.regular
    elif best.separator is _COMMA or not best.score or 2 * best.regular < spaces.regular:
        use_spaces = spaces.score > best.score
    else:
        use_spaces = False
    return spaces.separator if use_spaces else best.separator


def _try(separator: _Separator, sample: list[str]) -> _Trial:
    lines = map(separator.unify, sample)
    try:
        rows = list(csv.reader(lines, delimiter=separator.letter, skipinitialspace=True))
    except csv.Error:
        return _Trial(separator)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return _Trial(separator)
    width = max(widths, key=lambda width: (widths[width], width))
    cells = Counter(cell.strip() for row in rows if len(row) == width for cell in row)
    numbers = sum(count for cell, count in cells.items() if is_number(cell))
    return _Trial(separator, width, widths[width], numbers)


def _split(job: Job, lines: Iterable[str], separator: _Separator) -> Iterator[Row]:
    record: list[str] = []

    def remembered() -> Iterator[str]:
        for line in map(separator.unify, lines) if separator.also else lines:
            record.append(line)
            yield line

    start = 1
    try:
        for cells in csv.reader(remembered(), delimiter=separator.letter, skipinitialspace=True):
            if len(record) > 1:
                # A stray quote swallows the rows below it. Only strict reading notices.
                next(
                    csv.reader(
                        record, delimiter=separator.letter, skipinitialspace=True, strict=True
                    )
                )
            yield start, list(map(str.strip, cells))
            start += len(record)
            record.clear()
    except csv.Error:
        sentence = TableSay.OPEN_QUOTE if len(record) > 1 else TableSay.LONG_LINE
        raise job.refusal(sentence, line=start) from None
