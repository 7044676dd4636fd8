"""Long jobs, run in a thread pool, whose results arrive on the GUI thread."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from desktop_app.text.messages import InputError

_Result = TypeVar("_Result")


class Jobs(QObject):
    refused = Signal(object)  # the Message of an InputError
    _ended = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pool = ThreadPoolExecutor(max_workers=4, thread_name_prefix="job")
        self._waiting: dict[Future[Any], Callable[[Any], object]] = {}
        self._closed = False
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._waiting

    def start(self, job: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
        future = self.pool.submit(job)
        self._waiting[future] = then
        future.add_done_callback(self._ended.emit)

    def stop_if_closed(self, *_: object) -> None:
        """For a job to call now and then."""
        if self._closed:
            raise CancelledError

    def close(self) -> None:
        self._closed = True
        self._waiting.clear()
        self.pool.shutdown(cancel_futures=True)

    def _deliver(self, future: Future[Any]) -> None:
        then = self._waiting.pop(future, None)
        owner = getattr(getattr(then, "func", then), "__self__", None)
        if then is None or (isinstance(owner, QObject) and not isValid(owner)):
            return  # a view that was built again meanwhile
        try:
            then(future.result())
        except InputError as error:
            self.refused.emit(error.message)
        except CancelledError:
            return
