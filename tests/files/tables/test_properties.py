import csv
import io
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_app.data.points import MAX_CLASSES, MAX_MAGNITUDE
from desktop_app.files.tables import Choices, read_table, to_points
from desktop_app.text.messages import InputError

FIXTURES = Path(__file__).parent / "fixtures"
SAMPLES = [
    b'Title\nid,a,b,kind\n1,1.5,"1,200",cat\n2,NA,3,dog\n3,2.5,4,dog\nTotal,4,1207,\n',
    "身高;体重;类别\r\n1,6;50;甲\r\n1,7;75;乙\r\n".encode("gbk"),
    "1 2 0\n3 4 1\n5 6 1\n".encode("utf-16"),
    b"@relation r\n@attribute a real\n@attribute y {'A a',B}\n@data\n1,'A a'\n{0 2, 1 B}\n",
    b"+1 1:0.5 3:2\n-1 2:1\n",
    b"a\tb\ty\nc\tc\td\n\tmeta\tclass\n1\t2\tA\n3\t4\tB\n",
    (FIXTURES / "class_book.xlsx").read_bytes(),
    (FIXTURES / "pets.xls").read_bytes(),
]
PIECES = [*"\n\r\t ,;\"'{}:%#.-\0\x85", "", "NA", "1e999", "9" * 400, "y", "Total", "0", "，", "²"]

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)
numbers = st.floats(-MAX_MAGNITUDE, MAX_MAGNITUDE) | st.integers(-9999, 9999).map(float)
labels = st.sampled_from(["cat", "big dog", "a,b;c", 'say "hi"', "=1+1", "<b>x</b>", "甲"])
pieces = st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=3)
columns = st.sampled_from(["1", "2", "3", "a", "y", "x1", ""])
choices = st.just(Choices()) | st.builds(
    Choices,
    label=st.none() | columns,
    features=st.none() | st.lists(columns, max_size=2).map(tuple),
    classes=st.none() | st.just(("1", "dog")),
    task=st.sampled_from([None, "classify", "regress"]),
    header=st.none() | st.booleans(),
)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("tables") / "table"


@seeded
@given(
    rows=st.lists(st.tuples(numbers, numbers, labels), min_size=1, max_size=9),
    marks=st.sampled_from([",.", ";.", ";,", "\t.", "\t,", " ."]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "gbk"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    header=st.booleans(),
)
def test_a_written_table_reads_back_exactly(path, rows, marks, encoding, line_end, header):
    separator, mark = marks
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=line_end)
    writer.writerows([["x1", "x2", "y"]] if header else [])
    writer.writerows(
        [repr(a).replace(".", mark), repr(b).replace(".", mark), c] for a, b, c in rows
    )
    path.write_bytes(text.getvalue().encode(encoding))
    chosen = Choices(decimal="point" if mark == "." else "comma")
    points = to_points(read_table(path, choices=chosen)).points
    assert points.x.tolist() == [[a, b] for a, b, _ in rows]
    assert [points.classes[label] for label in points.labels] == [c for _, _, c in rows]


def assert_sound_or_refused(path, content, chosen):
    path.write_bytes(content)
    try:
        imported = to_points(read_table(path, choices=chosen), chosen)
    except InputError as error:
        sentence = str(error)
    else:
        points = imported.points
        assert points.x.size > 0
        assert np.abs(np.c_[points.x, points.y]).max() <= MAX_MAGNITUDE
        assert len(points.classes) <= MAX_CLASSES
        assert points.class_counts().min() > 0
        sentence = " ".join(note.plain() for note in imported.notes)
    assert sentence.isprintable()


@seeded
@given(
    sample=st.sampled_from(range(len(SAMPLES))),
    edits=st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 5), pieces), max_size=5),
    chosen=choices,
)
def test_a_mangled_file_gives_sound_points_or_a_message(path, sample, edits, chosen):
    content = SAMPLES[sample]
    for place, removed, piece in edits:
        at = place % len(content)
        content = content[:at] + piece + content[at + removed :] or b" "
    assert_sound_or_refused(path, content, chosen)


@seeded
@given(
    rows=st.lists(st.lists(st.sampled_from([*PIECES, *"1212cdA"]), max_size=4), max_size=6),
    chosen=choices,
)
def test_a_jumble_of_cells_gives_sound_points_or_a_message(path, rows, chosen):
    assert_sound_or_refused(path, "\n".join(map(",".join, rows)).encode(), chosen)
