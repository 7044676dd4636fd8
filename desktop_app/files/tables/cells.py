"""What one cell says: a number, a word or nothing."""

import re
import unicodedata
from typing import Literal

Mark = Literal[".", ","]

_SHEET_ERRORS = {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
NO_LABEL = frozenset({"", "?", "na", "n/a", "n.a.", "<na>", "nan", "null", "\\n", *_SHEET_ERRORS})
DASHES = frozenset({"-", "--", "---", "–", "—", "——"})
# Among numbers these mean "no value" too, but they could be the names of classes.
_NO_NUMBER = NO_LABEL | DASHES | {"none", "nil", "missing", "-nan", ".", "..", "/", "无", "缺失"}

# Not NFKC, which would turn 10² into 102.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("−"): ord("-")}
_NUMERALS = _NARROW | str.maketrans("。–’\u00a0\u2009\u202f", ".-'   ")
_DECORATED = re.compile(r"'?([+-]?)[$€£¥￥]? ?([+-]?[\d.,][\d.,' e+-]*?) ?([%€元]?)'?", re.ASCII)
_INFINITY = re.compile(r"([+-]?)(inf|infinity|∞)")
_LIKE_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")
_SIGNED_NUMBER = re.compile(r"[+-][0-9]+(\.[0-9]+)?(e[+-]?[0-9]+)?")
_PATTERNS = {
    ".": re.compile(
        r"[+-]?((\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|[1-9]\d{0,2}([,' ]\d{3})+(\.\d+)?)", re.ASCII
    ),
    ",": re.compile(
        r"[+-]?((\d+(,\d+)?|,\d+)(e[+-]?\d+)?|[1-9]\d{0,2}([.' ]\d{3})+(,\d+)?)", re.ASCII
    ),
}
_TO_PLAIN = {".": str.maketrans("", "", ",' "), ",": str.maketrans(",", ".", ".' ")}


def read_with(cell: str, mark: Mark) -> float | None:
    """The cell's number if `mark` is the decimal mark, and the other mark groups thousands."""
    pattern, unit = _PATTERNS[mark], ""
    if not pattern.fullmatch(cell):
        cell = cell.translate(_NUMERALS).lower()
        if infinity := _INFINITY.fullmatch(cell):
            return float(infinity[1] + "inf")
        parts = _DECORATED.fullmatch(cell)
        if not parts or not pattern.fullmatch(parts[1] + parts[2]):
            return None
        cell, unit = parts[1] + parts[2], parts[3]
    value = float(cell.translate(_TO_PLAIN[mark]))
    return value / 100 if unit == "%" else value


def read_number(cell: str, mark: Mark = ".") -> float | None:
    """The cell's number. `mark` decides only where there are two readings, as for 1,234."""
    value = read_with(cell, mark)
    return read_with(cell, "," if mark == "." else ".") if value is None else value


def is_number(cell: str) -> bool:
    return read_number(cell) is not None


def is_ambiguous(cell: str) -> bool:
    point, comma = read_with(cell, "."), read_with(cell, ",")
    return point is not None and comma is not None and point != comma


def is_missing(cell: str) -> bool:
    return folded(cell) in _NO_NUMBER


def is_word(cell: str) -> bool:
    return not is_missing(cell) and not is_number(cell)


def folded(text: str) -> str:
    """What is left to compare when case, spacing and the way of typing do not count."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_NARROW)
    return " ".join(text.casefold().split())


def guarded(text: str) -> str:
    """With the apostrophe that keeps a spreadsheet from running =1+1. A mere -1 needs none."""
    return f"'{text}" if _LIKE_FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text


def as_name(cell: str) -> str:
    """A name as typed, less the apostrophe that `guarded` adds."""
    name = unicodedata.normalize("NFC", cell)
    return name.removeprefix("'") if _LIKE_FORMULA.match(name) else name
