"""What the benchmarks train on."""

import numpy as np

from desktop_app.data.points import Points
from desktop_app.training.document import Document


def noisy_halves(count):
    """Either side of a line, with one label in ten flipped, so that a perceptron never stops."""
    random = np.random.default_rng(0)
    x = random.normal(size=(count, 2))
    return x, ((x @ (1.0, -0.7) > 0.2) ^ (random.random(count) < 0.1)).astype(int)


def document_of(x, y, model, **settings):
    return Document.of(Points.of(x, y, "AB")).with_model(model).with_settings(**settings)
