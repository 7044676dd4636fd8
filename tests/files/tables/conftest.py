import pytest

from desktop_app.files.tables import Choices, read_table, to_points
from desktop_app.text.messages import InputError


@pytest.fixture
def load(tmp_path):
    """Import a file with this content. In text, " / " ends a line."""

    def load(content, name="table.csv", **choices):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        if isinstance(content, str):
            content = content.replace(" / ", "\n").encode()
        path.write_bytes(content)
        chosen = Choices(**choices)
        return to_points(read_table(path, choices=chosen), chosen)

    return load


@pytest.fixture
def refusal(load):
    """The sentence with which such a file is refused."""

    def refusal(content, **choices):
        with pytest.raises(InputError) as caught:
            load(content, **choices)
        return str(caught.value)

    return refusal
