import json
from pathlib import Path

import pytest

from desktop_app.cli import main


@pytest.fixture
def command(tmp_path, capsys):
    """Run `train` on a file, or on rows separated by " / ". Gives the status and both streams."""

    def command(data, *flags):
        if not isinstance(data, Path):
            (tmp_path / "table.csv").write_text(data.replace(" / ", "\n"), encoding="utf-8")
            data = tmp_path / "table.csv"
        return main(["train", str(data), *map(str, flags)]), *capsys.readouterr()

    return command


@pytest.fixture
def train(command):
    def train(data, *flags):
        status, out, err = command(data, *flags, "--json")
        assert (status, err) == (0, "")
        return json.loads(out, parse_constant=pytest.fail)

    return train


@pytest.fixture
def refusal(command):
    def refusal(data, *flags):
        status, out, err = command(data, *flags)
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return refusal
