"""Open a table, and tell its format from its content: extensions are often wrong."""

import re
from pathlib import Path

from desktop_app.files.tables.arff import is_arff, read_arff
from desktop_app.files.tables.decoding import decode, tidy
from desktop_app.files.tables.delimited import read_delimited, read_exported
from desktop_app.files.tables.exported import is_exported
from desktop_app.files.tables.job import MAX_BYTES, Job, Progress
from desktop_app.files.tables.libsvm import is_libsvm, read_libsvm
from desktop_app.files.tables.table import GUESS_ALL, Choices, Table
from desktop_app.files.tables.wording import printable
from desktop_app.text.table_sentences import TableSay

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ARCHIVES = (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ")
_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_MARKUP = re.compile(
    r"""\s*+(<(!doctype|\?xml|html|head|meta|table)\b|\[\s*+[\[{]|\{\s*+")""", re.IGNORECASE
)


def read_table(path: Path, progress: Progress | None = None, choices: Choices = GUESS_ALL) -> Table:
    """`progress` gets 0 to 1, and may raise to cancel. Raises `InputError` if unusable."""
    job = Job(printable(path.name or path.absolute().name or str(path)), choices, progress)
    job.report(0.0, 0.0)
    data = _read_bytes(job, path)
    if data.startswith(_WORKBOOKS):
        from desktop_app.files.tables.workbook import read_workbook

        return read_workbook(job, data)
    if data.startswith(_ARCHIVES):
        raise job.refusal(TableSay.ARCHIVE)
    if data.startswith(_DOCUMENTS):
        raise job.refusal(TableSay.NOT_A_TABLE)
    text = tidy(decode(job, data))
    del data
    return _read_text(job, text)


def read_pasted(text: str, choices: Choices = GUESS_ALL, progress: Progress | None = None) -> Table:
    job = Job(TableSay.PASTED(), choices, progress)
    job.check_bytes(len(text))
    return _read_text(job, tidy(text))


def _read_bytes(job: Job, path: Path) -> bytes:
    try:
        # Asked first, because Windows reports opening a folder as a lack of permission.
        if path.is_dir():
            raise job.refusal(TableSay.FOLDER)
        size = path.stat().st_size
        job.check_bytes(size)
        with path.open("rb") as file:
            data = file.read(-1 if size else MAX_BYTES + 1)  # a pipe has no size
    except (FileNotFoundError, NotADirectoryError):
        raise job.refusal(TableSay.NOT_FOUND) from None
    except PermissionError:
        raise job.refusal(TableSay.NO_PERMISSION) from None
    except (OSError, ValueError):
        raise job.refusal(TableSay.UNREADABLE) from None
    job.check_bytes(len(data))
    return data


def _read_text(job: Job, text: str) -> Table:
    if "split [" in text and is_exported(job.lines(text, 0, 0)):
        return read_exported(job, text)
    if _MARKUP.match(text):
        raise job.refusal(TableSay.MARKUP)
    if is_arff(text):
        return read_arff(job, text)
    if is_libsvm(text):
        return read_libsvm(job, text)
    return read_delimited(job, text)
