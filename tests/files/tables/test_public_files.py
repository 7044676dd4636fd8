"""Real files from courses and data set collections, kept beside the repository."""

import json
from pathlib import Path

import pytest

from desktop_app.files.tables import Choices, read_table, to_points

DATA = Path(__file__).resolve().parents[4] / "shared" / "data"
MANIFEST = DATA / "manifest.json"
ENTRIES = json.loads(MANIFEST.read_text(encoding="utf-8")) if MANIFEST.exists() else []

pytestmark = [
    pytest.mark.skipif(not ENTRIES, reason="the public data files are not here"),
    pytest.mark.parametrize("entry", ENTRIES, ids=[entry["file"] for entry in ENTRIES]),
]


def test_is_guessed_as_its_manifest_says(entry):
    imported = to_points(read_table(DATA / entry["file"]))
    points = imported.points
    features = [name if isinstance(name, str) else f"x{name}" for name in entry["feature_columns"]]
    label = entry["label_column"]
    assert [name for name in points.columns if name != "year"] == features
    assert points.label == (label if isinstance(label, str) else "y")
    assert imported.skipped_rows == entry["rows_with_missing"]
    assert len(points) + imported.skipped_rows == entry["rows"]

    expected = entry["class_counts"] or {}
    assert set(points.classes) == set(expected)
    counts = zip(points.classes, points.class_counts(), strict=False)
    lost = [expected[name] - count for name, count in counts]
    assert min(lost, default=0) >= 0
    assert sum(lost) == imported.skipped_rows


def test_takes_the_manifests_columns_as_choices(entry):
    choices = Choices(str(entry["label_column"]), tuple(map(str, entry["feature_columns"])))
    points = to_points(read_table(DATA / entry["file"]), choices).points
    rows = entry["rows"] - entry["rows_with_missing"]
    assert points.x.shape == (rows, len(entry["feature_columns"]))
