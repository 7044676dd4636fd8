"""Bringing a table in: in the background, with progress, and open to correction."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from desktop_app.files.tables import Choices, Imported
from desktop_app.files.tables.review import Origin, Review, review
from desktop_app.files.tables.table import GUESS_ALL
from desktop_app.text.messages import QT_TRANSLATE_NOOP, Message
from desktop_app.text.window_sentences import WindowSay
from desktop_app.training.presets import with_points_from
from desktop_app.ui.notes import Note, Notes, Remedy
from desktop_app.ui.points.session import Session

_REFRESH_MILLISECONDS = 250  # and so an import that is quicker shows no progress
_CHECK = QT_TRANSLATE_NOOP("Lab", "Check the columns…")
_CHECK_HINT = QT_TRANSLATE_NOOP("Lab", "See how the table was read, and correct it.")
_CANCEL = QT_TRANSLATE_NOOP("Lab", "Cancel")
_CANCEL_HINT = QT_TRANSLATE_NOOP("Lab", "Stop reading, and keep the present points.")


class Importer(QObject):
    reviewed = Signal(object)  # a Review for the preview to show
    arriving = Signal()  # a table is the user's own work, and has no place in a scene
    taken = Signal()

    def __init__(self, session: Session, notes: Notes) -> None:
        super().__init__(session)
        self._session, self._notes = session, notes
        self.last: tuple[Origin, Choices] | None = None
        self._job: threading.Event | None = None  # set to cancel it
        self._reading: Message | None = None
        self._share = 0.0
        self._timer = QTimer(self, interval=_REFRESH_MILLISECONDS)
        self._timer.timeout.connect(self._show_progress)

    def bring(self, origin: Origin) -> None:
        """Take it as guessed; where that fails and a choice could help, ask."""
        self._start(origin, GUESS_ALL, None, self._take_or_ask)
        self._session.say(self._reading)

    def check(self) -> None:
        if self.last:
            self._start(*self.last, None, self.reviewed.emit)

    def reconsider(self, earlier: Review, choices: Choices) -> None:
        self._start(earlier.origin, choices, earlier, self.reviewed.emit)

    def cancel(self) -> None:
        if self._job:
            self._job.set()
        self._job = None
        self._timer.stop()
        self._notes.withdraw("import")
        if self._session.notice is self._reading:
            self._session.say(None)

    def take(self, found: Review) -> None:
        self.arriving.emit()
        session, origin, imported = self._session, found.origin, found.outcome
        assert isinstance(imported, Imported)
        points, replaced = imported.points, int(session.document.points.drawn.sum())
        if isinstance(origin, Path):
            name: str | None = origin.name
            said = WindowSay.OPENED_TABLE(name=name, rows=len(points), label=points.label)
        else:  # no file holds them, so they are the user's work like drawn ones
            name, points = None, replace(points, drawn=np.ones(len(points), dtype=np.bool_))
            said = WindowSay.PASTED_TABLE(rows=len(points), label=points.label)
        session.edit(self.tr("Open a table"), lambda old: with_points_from(old, points, name))
        session.reset()
        session.set_view(bounds=None, workspace="points")
        self.last = origin, found.choices
        self.taken.emit()
        for note in (*imported.notes, *[WindowSay.DRAWN_REPLACED(count=replaced)] * bool(replaced)):
            said = WindowSay.BOTH(first=said, second=note)
        session.say(said, Remedy(_CHECK, _CHECK_HINT, self.check))

    def _start(
        self,
        origin: Origin,
        choices: Choices,
        earlier: Review | None,
        then: Callable[[Review], None],
    ) -> None:
        self.cancel()
        job = self._job = threading.Event()
        self._share = 0.0
        self._reading = (
            WindowSay.READING(name=origin.name)
            if isinstance(origin, Path)
            else WindowSay.READING_PASTED()
        )

        def progress(share: float) -> None:
            self._session.jobs.stop_if_closed()
            if job.is_set():
                raise CancelledError
            self._share = share

        def finish(found: Review) -> None:
            if job is self._job:
                self.cancel()
                then(found)

        self._timer.start()
        self._session.jobs.start(partial(review, origin, choices, progress, earlier), finish)

    def _show_progress(self) -> None:
        assert self._reading is not None
        stop = Remedy(_CANCEL, _CANCEL_HINT, self.cancel)
        self._notes.post("import", Note(self._reading, (stop,), self._share))

    def _take_or_ask(self, found: Review) -> None:
        if isinstance(found.outcome, Imported):
            self.take(found)
            return
        self._session.say(found.outcome)
        if found.can_be_corrected:
            self.reviewed.emit(found)
