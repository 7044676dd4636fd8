"""The textbook's table of iterations."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHeaderView

from desktop_app.files import iteration_table
from desktop_app.models.perceptron.report import PerceptronReport
from desktop_app.models.protocol import Unit
from desktop_app.text.messages import QT_TRANSLATE_NOOP, fill
from desktop_app.text.window_sentences import WindowSay
from desktop_app.training.run import History, Run
from desktop_app.training.trace import (
    MAX_ALPHAS,
    PAGE_ROWS,
    Iteration,
    TracePage,
    TraceProbe,
    iterations,
)
from desktop_app.ui.points.panel import Panel
from desktop_app.ui.points.perceptron.arithmetic import in_dual_form
from desktop_app.ui.points.session import Session
from desktop_app.ui.widgets.fields import Button
from desktop_app.ui.widgets.layout import STRETCH, Label, column, row
from desktop_app.ui.widgets.pager import PageButtons
from desktop_app.ui.widgets.tables import Grid, GridView

_MOST_COPIED = 10_000


class TablePanel(Panel):
    key = "table"
    title = QT_TRANSLATE_NOOP("Lab", "Table")
    hint = QT_TRANSLATE_NOOP("Lab", "Every update so far; click a row to go there.")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rows: tuple[Iteration, ...] = ()
        self._dual = False
        self.table = GridView(self.tr("Table of iterations"))
        self.table.verticalHeader().hide()
        self.table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.table.pressed.connect(self._go_to)
        self._note = Label(role="small", wrap=True)
        self.pager = PageButtons()
        self.pager.pressed.connect(self._turn)
        formats = {
            self.tr("Text"): iteration_table.as_text,
            "Markdown": iteration_table.as_markdown,
            "LaTeX": iteration_table.as_latex,
        }
        self.copy_buttons = [
            Button(
                name, self.tr("Copy the whole table to the clipboard."), partial(self._copy, write)
            )
            for name, write in formats.items()
        ]
        copying = row(Label(self.tr("Copy as"), "muted"), *self.copy_buttons, STRETCH, gap=5)
        self.hold(
            column(
                self.table,
                self._note,
                row(STRETCH, self.pager, STRETCH),
                copying,
                gap=4,
                grow=self.table,
            )
        )

    def probe(self) -> TraceProbe:
        return TraceProbe()

    def refresh(self) -> None:
        if not (report := self.report(PerceptronReport)) or not (progress := self.session.progress):
            return
        self.stand_down("")
        page, problem = progress.finding(self.key, TracePage), report.problem
        self._rows = rows = page.rows if page else ()
        few = problem.is_two_class and len(problem.train) <= MAX_ALPHAS
        self._dual = dual = few and in_dual_form(self.session.document, report)
        current = next((i for i, step in enumerate(rows) if step.k == report.clock.updates), None)
        header = self._header()

        def cell(line: int, place: int) -> str:
            return iteration_table.cells(rows[line], dual=dual, digits=4, most=4)[place]

        self.table.show_grid(Grid(len(rows), 4, cell, header.__getitem__, str, current, current))
        if rows:
            self._size_columns(cell)
        notes = [self.tr("In standardised units.")] * report.settings.standardize
        if not problem.is_two_class:
            names = [self.class_name(report, k) for k in range(problem.outputs)]
            notes.append(fill(self.tr("One w and b for each class: {names}."), names=names))
        self._note.say(" ".join(notes))
        self.pager.setVisible(bool(rows) and progress.head.updates >= PAGE_ROWS)
        if rows:
            self.pager.show_span(
                rows[0].k, rows[-1].k, progress.first.updates, progress.head.updates
            )

    def _header(self) -> list[str]:
        return ["k", self.tr("point"), "α" if self._dual else "w", "b"]

    def _size_columns(self, cell: Callable[[int, int], str]) -> None:
        """By the last few rows, since measuring them all on every frame is slow."""
        header, metrics = self.table.horizontalHeader(), self.fontMetrics()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        lines = range(len(self._rows))[-3:]
        widths = [max(metrics.horizontalAdvance(cell(i, j)) for i in lines) + 24 for j in range(4)]
        widths = [max(width, least) for width, least in zip(widths, (40, 52, 0, 60), strict=True)]
        widths[2] += max(0, self.width() - 12 - sum(widths))
        for place, width in enumerate(widths):
            header.resizeSection(place, width)

    def _go_to(self, index: QModelIndex) -> None:
        self.session.seek(Unit.UPDATE, self._rows[index.row()].k)

    def _turn(self, by: int) -> None:
        self.session.seek(Unit.UPDATE, self._rows[0 if by < 0 else -1].k + by)

    def _copy(self, write: iteration_table.Format) -> None:
        if progress := self.session.progress:
            job = partial(_written, progress.history, write, self._header(), self._dual)
            self.session.jobs.start(job, self._to_clipboard)

    def _to_clipboard(self, result: tuple[str, int, bool]) -> None:
        text, count, whole = result
        QGuiApplication.clipboard().setText(text)
        self.session.say((WindowSay.COPIED if whole else WindowSay.COPIED_START)(count=count))


def _written(
    history: History, write: iteration_table.Format, header: list[str], dual: bool
) -> tuple[str, int, bool]:
    """The text, its number of updates, and whether those are all."""
    run = Run(history)
    steps = list(iterations(run, 0, run.first.updates + _MOST_COPIED))
    rows = [iteration_table.cells(step, dual=dual, minus="-") for step in steps]
    return write(header, rows), len(steps) - 1, steps[-1].k == run.head.updates
