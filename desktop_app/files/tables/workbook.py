"""Excel workbooks, read by calamine. Importing this module loads it."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    SheetMetadata,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from desktop_app.files.tables.cells import folded, is_ambiguous, is_number
from desktop_app.files.tables.decoding import tidy
from desktop_app.files.tables.job import OPENED, Job, Row
from desktop_app.files.tables.layout import SAMPLE_ROWS, lay_out
from desktop_app.files.tables.table import Table
from desktop_app.files.tables.wording import few, quoted
from desktop_app.text.table_sentences import TableSay

# A cell that closes at once has a style but no value.
_FILLED_CELL = re.compile(rb"""[<:]c\s[^<>]*?\br=["']([A-Za-z]+)(\d{1,18})["'][^<>]*+(?<!/)>""")
_BLOCK_BYTES = 2**20
_LARGEST_EXACT_WHOLE = 1e15


def read_workbook(job: Job, data: bytes) -> Table:
    if data.startswith(b"PK"):
        _check_package(job, data)
    with _as_damage(job):
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    table = lay_out(job, _rows(job, _choose_sheet(job, workbook, sheets)), is_grid=True)
    return replace(table, sheets=tuple(sheet.name for sheet in sheets))


@contextmanager
def _as_damage(job: Job) -> Iterator[None]:
    """Wrap only library calls in this: it would also swallow a cancellation."""
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        raise job.refusal(TableSay.BAD_WORKBOOK) from error


def _check_package(job: Job, data: bytes) -> None:
    with _as_damage(job):
        package = zipfile.ZipFile(io.BytesIO(data))
    parts = package.infolist()
    if not any(part.filename.replace("\\", "/").lower() == "xl/workbook.xml" for part in parts):
        raise job.refusal(TableSay.ARCHIVE)
    size = sum(part.file_size for part in parts)
    job.check_bytes(size)
    done = 0
    for part in parts:
        # calamine sets aside the whole rectangle, so one far-off cell could use up the memory.
        rows = columns = 0
        for block in _blocks(job, package, part):
            done += len(block)
            job.report(done / size, 0, OPENED)
            if cells := _FILLED_CELL.findall(block):
                rows = max(rows, *(int(row) for _, row in cells))
                columns = max(columns, *map(_column_number, {letters for letters, _ in cells}))
                job.check_shape(rows - SAMPLE_ROWS, columns)


def _blocks(job: Job, package: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
    """The part's bytes in blocks that overlap, so that each cell's tag is whole in one."""
    with _as_damage(job):
        stream = package.open(part)
    overlap = b""
    while True:
        with _as_damage(job):
            block = stream.read(_BLOCK_BYTES)
        if not block:
            return
        yield overlap + block
        overlap = block[-200:]


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = 26 * number + letter - ord("A") + 1
    return number


def _choose_sheet(
    job: Job, workbook: CalamineWorkbook, sheets: list[SheetMetadata]
) -> CalamineSheet:
    if (wanted := job.choices.sheet) is not None:
        names = [sheet.name for sheet in sheets]
        by_number = {str(number): name for number, name in enumerate(names, 1)}
        name = (by_number | {folded(name): name for name in names}).get(folded(wanted))
        if name is None:
            offered = few([quoted(name) for name in names])
            raise job.refusal(TableSay.NO_SHEET, name=quoted(wanted), names=offered)
        return _load(job, workbook, name)
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    filled = [sheet for name in visible if (sheet := _load(job, workbook, name)).start]
    if not filled:
        raise job.refusal(TableSay.EMPTY)
    chosen = next((sheet for sheet in filled if _holds_data(job, sheet)), filled[0])
    if others := [quoted(sheet.name) for sheet in filled if sheet is not chosen]:
        job.notes.append(TableSay.GUESSED_SHEET(name=quoted(chosen.name), names=few(others)))
    return chosen


def _load(job: Job, workbook: CalamineWorkbook, name: str) -> CalamineSheet:
    job.report(0.0)
    with _as_damage(job):
        return workbook.get_sheet_by_name(name)


def _holds_data(job: Job, sheet: CalamineSheet) -> bool:
    """Unlike a cover sheet, it has several rows with a number beside something else."""
    with _as_damage(job):
        rows = [list(map(_text, row)) for row in sheet.to_python(nrows=SAMPLE_ROWS)]
    return sum(any(map(is_number, row)) and sum(map(bool, row)) > 1 for row in rows) > 1


def _rows(job: Job, sheet: CalamineSheet) -> Iterator[Row]:
    if sheet.start is None or sheet.end is None:
        return
    with _as_damage(job):
        rows = sheet.iter_rows()
        # A label merged down several rows belongs to each of them.
        merged = {top: bottom[0] for top, bottom in sheet.merged_cell_ranges or ()}
    tops = {row for (row, _), last in merged.items() if last > row}
    running: dict[int, tuple[int, str]] = {}
    margin = [""] * sheet.start[1]
    index = 0
    while True:
        job.report(index / (sheet.end[0] + 1))
        with _as_damage(job):
            batch = list(islice(rows, SAMPLE_ROWS))
        if not batch:
            return
        for values in batch:
            cells = [*margin, *map(_text, values)][-(sheet.end[1] + 1) :]
            for column, (last, text) in running.items():
                if index <= last and any(map(is_number, cells)):
                    cells[column] = text
            if index in tops:
                for column, text in enumerate(cells):
                    if (index, column) in merged:
                        running[column] = merged[index, column], text
            index += 1
            yield index, cells


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, float):
        return tidy(str(value)).strip()
    if value.is_integer() and abs(value) < _LARGEST_EXACT_WHOLE:
        return str(int(value))
    # A stored 1.234 is never a number of thousands, and one more digit says so.
    text = repr(value)
    return f"{text}0" if text[-4:-3] == "." and is_ambiguous(text) else text
