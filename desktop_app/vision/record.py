"""What is kept of an image run. None of it needs torch, so a project opens without."""

from dataclasses import dataclass, field

import numpy as np

from desktop_app.data.arrays import Floats
from desktop_app.vision.origin import Source
from desktop_app.vision.settings import ImageSettings

MAX_PINS = 6


@dataclass(frozen=True)
class Epoch:
    """The loss and training accuracy are means over the images as each was met."""

    epoch: int
    loss: float
    train_accuracy: float
    test_accuracy: float
    seconds: float  # without pauses


@dataclass(frozen=True, eq=False)
class Record:
    """A run's curves."""

    settings: ImageSettings
    # Rows of epochs done, and the loss and accuracy since the row before.
    live: Floats = field(default_factory=lambda: np.empty((0, 3)))
    epochs: tuple[Epoch, ...] = ()
    loaded: bool = False  # it began from a file's weights


@dataclass(frozen=True, eq=False)
class ImageState:
    """The Images workspace as a value."""

    settings: ImageSettings = field(default_factory=ImageSettings)
    source: Source | None = None  # None takes Fashion-MNIST, or failing that its sample
    panel: str = ""
    options: dict[str, int] = field(default_factory=dict)  # choices inside panels
    weights: bytes | None = None  # safetensors, as of the last whole epoch
    record: Record | None = None  # how they came about
    pins: tuple[Record, ...] = ()
