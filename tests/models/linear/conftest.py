import json
from pathlib import Path

import numpy as np
import pytest

from desktop_app.cli import main
from desktop_app.data.points import Points
from desktop_app.training.document import Document
from desktop_app.training.run import Run

SHARED_DATA = Path(__file__).resolve().parents[4] / "shared" / "data"


@pytest.fixture(scope="session")
def start():
    """A run on `x` and `y`: whole numbers are classes, and floats are a target."""

    def start(model, x, y, test=None, **settings):
        y = np.asarray(y)
        classes = "ABCDEFGHIJ"[: y.max() + 1] if y.dtype.kind == "i" else ()
        points = Points.of(np.reshape(x, (len(y), -1)), y, classes)
        if test is not None:
            points = Points(**{**vars(points), "test": np.array(test)})
        return Run.start(Document.of(points).with_model(model).with_settings(**settings))

    return start


@pytest.fixture(scope="session")
def fit(start):
    def fit(*arguments, **settings):
        run = start(*arguments, **settings)
        run.finish()
        return run.report()

    return fit


@pytest.fixture(scope="session")
def blobs():
    """Overlapping classes of unequal sizes, within about ±5."""

    def blobs(classes, features, seed=0):
        random = np.random.default_rng(seed)
        y = np.repeat(np.arange(classes), 30 + 10 * np.arange(classes))
        centres = random.uniform(-1.5, 1.5, (classes, features))
        return centres[y] + random.normal(0, 1.5, (len(y), features)), y

    return blobs


@pytest.fixture
def train(tmp_path, capsys):
    """The command's JSON, for a shared file's name or for rows separated by " / "."""

    def train(table, flags):
        path = SHARED_DATA / table
        if " / " in table:
            path = tmp_path / "table.csv"
            path.write_text(table.replace(" / ", "\n"))
        elif not path.exists():
            pytest.skip(f"{table} is not here")
        assert main(["train", str(path), *flags.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return train
