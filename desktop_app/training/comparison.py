"""Training a model to its end in one go, for showing it beside others."""

from collections.abc import Callable

from desktop_app.models.protocol import Clock, Report
from desktop_app.text.messages import InputError, Message
from desktop_app.training.document import Document
from desktop_app.training.run import Run


def final_report(document: Document, between: Callable[[], None]) -> Report | Message:
    """Or why there is none. `between` is called after each slice, and may raise to give up."""
    try:
        run = Run.start(document)
    except InputError as error:
        return error.message
    while run.advance(Clock()):
        between()
    return run.report()
