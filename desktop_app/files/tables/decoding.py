"""Bytes into text, whatever the encoding."""

import codecs
import re
import string
from itertools import islice

from desktop_app.files.tables.job import Job
from desktop_app.files.tables.wording import quoted
from desktop_app.text.table_sentences import TableSay

# UTF-32 first, as its mark begins like that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_OTHER_ENCODINGS = ["gb18030", "cp1252", "big5", "cp932", "cp949", "cp1250", "cp1251"]
_SAMPLE_BYTES = 65_536
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE_WORDS = 2_000
_LETTERS = string.ascii_letters.encode()
_FROM_HIGH_BYTE = re.compile(rb"[\x80-\xff][\x40-\xff]*")
_WORD = re.compile(r"[A-Za-z\x80-\uffff]+")
_WESTERN_SIGNS = re.compile("[°µ²³€£¥§±×½¼–—‘’“”«»…·ºª\u00a0]")
_COMMON_CHINESE = re.compile(rb"(?:[\x00-\x7f]|[\xa1-\xa3\xb0-\xd7][\xa1-\xfe])*+")


def decode(job: Job, data: bytes) -> str:
    encoding = job.choices.encoding or _guess_encoding(job, data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise job.refusal(TableSay.BAD_ENCODING, line=line, encoding=encoding.upper()) from None
    except (LookupError, ValueError):
        raise job.refusal(TableSay.UNKNOWN_ENCODING, name=quoted(encoding)) from None


def tidy(text: str) -> str:
    """One kind of line end, and none of the invisible characters that exports leave."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "").replace("\u200b", "").replace("\0", " ").rstrip("\x1a")


def _guess_encoding(job: Job, data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    head = data[:_SAMPLE_BYTES]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 8 + 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    if len(_CONTROL.findall(head)) > 2 + len(head) / 50 or even + odd > len(head) / 2:
        raise job.refusal(TableSay.NOT_A_TABLE)
    if data.isascii() or _decoded(data, "utf-8") is not None:
        return "utf-8"
    return _legacy_encoding(job, _words_beyond_ascii(data))


def _words_beyond_ascii(data: bytes) -> bytes:
    """The first few such words. In a table of numbers they can be anywhere."""
    words = []
    for found in islice(_FROM_HIGH_BYTE.finditer(data), _SAMPLE_WORDS):
        before = data[max(0, found.start() - 20) : found.start()]
        words.append(before[len(before.rstrip(_LETTERS)) :] + found[0][:_SAMPLE_BYTES])
    return b" ".join(words)


def _legacy_encoding(job: Job, sample: bytes) -> str:
    """A table has too few words for statistics, so the two likeliest encodings go by rule."""
    as_utf8 = sample.decode("utf-8", errors="replace")
    broken = as_utf8.count("\ufffd")
    if sum(not letter.isascii() for letter in as_utf8) > 4 * broken:
        return "utf-8"  # damaged in a few places, which decoding will point out
    western = _decoded(sample, "cp1252")
    common_chinese = _COMMON_CHINESE.fullmatch(sample)
    if western and all(
        _looks_western(word, strict=bool(common_chinese)) for word in _WORD.findall(western)
    ):
        return "cp1252"
    if common_chinese:
        return "gb18030"
    encoding = "gb18030" if _decoded(sample, "gb2312") else _detected(sample)
    job.notes.append(TableSay.GUESSED_ENCODING(encoding=encoding.upper()))
    return encoding


def _looks_western(word: str, *, strict: bool) -> bool:
    """Größe and °C do; the ÉíB¸ß that Chinese turns into does not."""
    if word.isascii():
        return True
    letters = _WESTERN_SIGNS.sub("", word)
    plain = sum(letter.isascii() for letter in letters)
    if strict:
        return plain >= 3 and letters == word and word.isalpha() and word[1:].islower()
    accented = len(letters) - plain
    return len(word) - len(letters) <= 2 and (
        not letters or (letters.isalpha() and accented <= plain + 1)
    )


def _detected(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=_OTHER_ENCODINGS).best()
    if best:
        return best.encoding
    return "gb18030" if _decoded(sample, "gb18030") else "cp1252"


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None
