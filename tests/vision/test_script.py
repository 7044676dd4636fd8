"""The exported script runs as it stands, and prints what the engine finds."""

import re
import runpy
import sys

import pytest

from desktop_app.vision.folders import read_folder
from desktop_app.vision.script import write_script
from tests.vision.made_up import figures, finished, write_idx, write_pictures


@pytest.fixture
def check(tmp_path, capsys):
    def check(data, **settings):
        run = finished(data, **{"epochs": 2, "hidden": (16,), "seed": 3} | settings)
        script = write_script(run.settings, data.origin, len(data.train), len(data.test))
        (tmp_path / "model.py").write_text(script, encoding="utf-8")
        names = runpy.run_path(str(tmp_path / "model.py"))
        lines = capsys.readouterr().out.splitlines()
        printed = [tuple(map(float, re.findall(r"\d+\.\d+", line))) for line in lines]
        assert printed == [pytest.approx(row, abs=2e-3) for row in figures(run)]
        shapes = re.findall(r"^(\w+) = .*  # (\([\d, ]+\))$", script, re.MULTILINE)
        assert len(shapes) == 4 + 2 * len(run.network.weights)
        assert shapes == [(name, str(tuple(names[name].shape))) for name, _ in shapes]
        return script, names

    return check


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"hidden": (), "dropout": 0.5, "weight_decay": 0.1},
        {"hidden": (16, 8), "activation": "tanh", "init": "xavier", "optimizer": "momentum"},
        {"activation": "leaky-relu", "init": "he", "dropout": 0.3, "standardize": True},
        {"activation": "sigmoid", "optimizer": "adam", "lr": 0.01, "schedule": "one-cycle"},
        {"activation": "none", "init": "0.1", "optimizer": "adam", "lr": 1e-3, "weight_decay": 5.0},
    ],
)
def test_follows_the_settings(check, sample, settings):
    script, _ = check(sample, **settings)
    assert "SAMPLE" in script
    assert not re.search(r"torch\.(nn|optim)|desktop_app", script)


def test_reads_another_idx_set(check, tmp_path):
    data = read_folder(write_idx(tmp_path / "idx", [1, 7, 3, 1], [7, 1]), lambda *_: None)
    assert check(data)[1]["classes"] == ["1", "3", "7"]


@pytest.mark.parametrize("parts", [("",), ("train", "test")])
def test_reads_pictures_and_keeps_their_names_as_text(check, tmp_path, parts):
    classes = ["=1+1", "{0}", "猫"] + ([] if sys.platform == "win32" else ["a\"b'c\nexit()"])
    for part in parts:
        write_pictures(tmp_path / "it's 图" / part, dict.fromkeys(classes, 7))
        (tmp_path / "it's 图" / part / "猫" / "0 broken.png").touch()
    data = read_folder(tmp_path / "it's 图", lambda *_: None)
    _, names = check(data, batch_size=4)
    assert sorted(names["classes"]) == sorted(classes)
    assert (names["X_test"] * 255).round().tolist() == data.test.pixels.tolist()
