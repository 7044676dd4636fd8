"""An experiment's runs as CSV."""

import csv
import io
import math
from collections.abc import Sequence

from desktop_app.training.experiments import Trial, Variant

_FIGURES = ("updates", "epochs", "loss", "accuracy", "test_loss", "test_accuracy")


def results_csv(knob: str, variants: Sequence[Variant], trials: Sequence[Trial]) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["setting", "value", "seed", "status", *_FIGURES, "bound"])
    for trial in sorted(trials, key=lambda each: (each.variant, each.seed)):
        variant = variants[trial.variant]
        figures = [getattr(trial, name) for name in _FIGURES]
        cells = [value if math.isfinite(value) else None for value in figures]
        writer.writerow([knob, variant.title, trial.seed, trial.status, *cells, variant.bound])
    return text.getvalue().encode("utf-8-sig")
