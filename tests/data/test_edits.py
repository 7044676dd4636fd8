"""Edits to points."""

import numpy as np
import pytest

from desktop_app.data import edits
from desktop_app.data.points import MAX_DRAWN_CLASSES, Points
from desktop_app.text.data_sentences import DataSay
from desktop_app.text.messages import InputError

POINTS = Points.of([[0, 0], [1, 0], [2, 0], [3, 0]], [0, 1, 2, 1], classes="ABC")


def ids(*values):
    return np.array(values, dtype=np.int64)


def refusal(edit, *arguments, **values):
    with pytest.raises(InputError) as caught:
        edit(*arguments, **values)
    return caught.value.message.kind


def test_points_cannot_be_changed_in_place():
    with pytest.raises(ValueError, match="read-only"):
        POINTS.x[0, 0] = 1


def test_added_points_are_drawn_and_get_unused_ids():
    points = edits.add(edits.erase(POINTS, ids(1)), np.array([[5.0, 6]]), np.array([2.0]))
    assert points.ids.tolist() == [0, 2, 3, 4]
    assert points.drawn.tolist() == [False, False, False, True]
    assert (points.x[-1].tolist(), points.class_counts().tolist()) == ([5, 6], [1, 1, 2])


def test_a_change_marks_only_the_rows_that_differ():
    points = edits.change(POINTS, ids(0, 1), y=1)
    assert points.y.tolist() == [1, 1, 2, 1]
    assert points.drawn.tolist() == [True, False, False, False]


def test_an_edit_that_changes_nothing_returns_the_same_points():
    assert edits.change(POINTS, ids(1), x=np.array([[1.0, 0]]), y=1) is POINTS
    assert edits.erase(POINTS, ids(9)) is POINTS
    assert edits.shift_rows(POINTS, ids(1, 2), 1) is POINTS
    assert edits.rename_class(POINTS, 0, " A ") is POINTS
    assert edits.hold_out(POINTS, ids(1), False) is POINTS


@pytest.mark.parametrize("value", [np.nan, np.inf, -1e101])
def test_values_that_cannot_be_trained_on_are_refused(value):
    x = np.array([[value, 0]])
    assert refusal(edits.add, POINTS, x, np.zeros(1)) is DataSay.VALUE_TOO_LARGE
    assert refusal(edits.change, POINTS, ids(0), x=x) is DataSay.VALUE_TOO_LARGE


@pytest.mark.parametrize(
    ("row", "order"), [(-5, [1, 3, 0, 2]), (1, [0, 1, 3, 2]), (9, [0, 2, 1, 3])]
)
def test_shifted_rows_stand_together(row, order):
    points = edits.shift_rows(POINTS, ids(3, 1), row)
    assert points.ids.tolist() == points.x[:, 0].tolist() == order


def test_new_classes_follow_the_style_of_the_old_up_to_the_limit():
    assert edits.add_class(Points.of([[0]], [0])).classes == ("-1", "+1", "2")
    points = edits.rename_class(POINTS, 0, "d")
    while len(points.classes) < MAX_DRAWN_CLASSES:
        points = edits.add_class(points)
    assert "".join(points.classes) == "dBCAEFGHIJ"
    assert refusal(edits.add_class, points) is DataSay.TOO_MANY_CLASSES


def test_a_name_has_to_be_new_and_not_blank():
    assert edits.rename_class(POINTS, 1, "b").classes == ("A", "b", "C")
    assert refusal(edits.rename_class, POINTS, 1, "a") is DataSay.CLASS_NAME_TAKEN
    assert refusal(edits.rename_class, POINTS, 1, " \n") is DataSay.CLASS_NAME_EMPTY


def test_kept_classes_take_the_order_given():
    points = edits.keep_classes(POINTS, [2, 1])
    assert (points.classes, points.y.tolist()) == (("C", "B"), [1, 0, 1])


def test_a_split_is_by_class_and_only_grows_with_the_fraction():
    points = Points.of(np.zeros((61, 1)), [0] * 40 + [1] * 20 + [2], classes="ABC")
    small, large = (edits.split(points, fraction, 3).test for fraction in (0.25, 0.9))
    assert np.bincount(points.labels, small).tolist() == [10, 5, 0]
    assert np.bincount(points.labels, large).tolist() == [36, 18, 0]
    assert large[small].all()
    assert (small != edits.split(points, 0.25, 4).test).any()


def test_surviving_rows_follow_ids_but_not_moves_or_new_labels():
    points = edits.change(edits.erase(POINTS, ids(3)), ids(0), y=1)
    points = edits.shift_rows(points, ids(2), 0)
    assert edits.surviving_rows(POINTS, points).tolist() == [-1, 2, 0, -1]
    assert edits.surviving_rows(POINTS, edits.erase(POINTS, POINTS.ids)).tolist() == [-1] * 4
