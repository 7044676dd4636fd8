"""Compiling every model's loops ahead of their first use."""

from collections.abc import Callable

from desktop_app.models.protocol import Clock
from desktop_app.models.table import MODELS
from desktop_app.training.presets import opening_document
from desktop_app.training.run import Run


def warm_up(between: Callable[[], None]) -> None:
    """`between` is called before each stage, and may raise to give up."""
    for key in MODELS:
        between()
        run = Run.start(opening_document().with_model(key))
        between()
        run.go_to(Clock(epochs=1))
