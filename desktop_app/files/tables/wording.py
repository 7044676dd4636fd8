"""Users' text, cut to a size that fits in one sentence."""

from collections.abc import Sequence

from desktop_app.text.messages import Message
from desktop_app.text.table_sentences import TableSay

_LONGEST_QUOTE = 40
_LONGEST_LIST = 8


def printable(text: str) -> str:
    """Without line breaks, terminal codes, or the surrogates of an undecodable name."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def quoted(text: str) -> Message:
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return TableSay.QUOTED(text=printable(text))


def few(items: Sequence[object]) -> list[object]:
    if len(items) <= _LONGEST_LIST:
        return list(items)
    return [*items[: _LONGEST_LIST - 1], "…", items[-1]]
