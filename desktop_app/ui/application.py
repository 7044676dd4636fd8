"""Starting Qt and the window."""

import logging
import signal
import sys
from pathlib import Path
from types import TracebackType

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from desktop_app.text.window_sentences import WindowSay
from desktop_app.training.warm_up import warm_up
from desktop_app.ui.main_window import NAME, MainWindow
from desktop_app.ui.style import apply_style

_SIZE = QSize(1366, 768)


def open_window(file: Path | None) -> int:
    app = QApplication([NAME])
    app.setApplicationName(NAME)
    apply_style(app)
    # Left to itself, Python might collect Qt objects on the worker thread.
    collector = GarbageCollector()
    # A thread that wants the GIL gets it sooner, which keeps the window lively during compiling.
    sys.setswitchinterval(0.0005)
    window = MainWindow()

    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        logging.getLogger(__name__).error("Unexpected error", exc_info=error)
        window.session.say(WindowSay.UNEXPECTED(kind=kind.__name__))

    sys.excepthook = report
    # The collector's timer runs Python each second, and that is when this gets its turn.
    signal.signal(signal.SIGINT, lambda *_: window.close())
    room = app.primaryScreen().availableSize()
    window.resize(_SIZE.boundedTo(room))
    if room.width() <= _SIZE.width() or room.height() <= _SIZE.height():
        window.showMaximized()
    else:
        window.show()
    if file:
        window.files.open_path(file)
    window.session.jobs.start(lambda: warm_up(window.session.jobs.stop_if_closed), lambda _: None)
    status = app.exec()
    window.session.close()
    collector.timer.stop()
    return status
