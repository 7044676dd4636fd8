"""Putting data into a document."""

from dataclasses import replace

import numpy as np

from desktop_app.data import edits
from desktop_app.data.points import Points
from desktop_app.text.messages import Phrase
from desktop_app.training import presets
from tests.support.documents import added, changed, dataset, trained


def drawn(document):
    points = document.points.take(document.points.drawn)
    names = [points.classes[label] for label in points.labels]
    return list(zip(points.x.tolist(), names, points.test.tolist(), strict=True))


def test_the_opening_document_is_the_two_clusters():
    document = presets.opening_document()
    assert (document.source.name, document.model_key) == ("two-clusters", "perceptron")


def test_the_textbook_example_loads_with_the_books_settings():
    document = presets.with_dataset(dataset("moons", lr=0.1).with_model("mlp"), "textbook")
    assert trained(document).report().line.hat.tolist() == [[1, 1, -3]]
    assert document.settings.order == "first"


def test_other_sets_keep_the_model_and_its_settings():
    document = presets.with_dataset(dataset("xor", "mlp", hidden=(3,)), "ring")
    assert (document.settings.hidden, document.points.test.sum()) == ((3,), 60)


def test_numbers_to_fit_get_a_model_that_can():
    points = Points.of([[0], [1]], [0.5, 2], classes=())
    assert presets.with_points_from(dataset("xor"), points, "a.csv").model.regresses


def test_only_our_own_column_names_are_translated():
    blank = presets.blank_document()
    iris, xor = (presets.with_dataset(blank, name).points for name in ("iris", "xor"))
    assert all(isinstance(name, Phrase) for name in (iris.label, *iris.columns))
    assert xor.columns == ("x1", "x2")
    assert not any(isinstance(name, Phrase) for name in xor.columns)


def test_drawn_points_survive_every_control():
    document = dataset("moons")
    document = document.with_points(edits.add_class(edits.rename_class(document.points, 0, "a")))
    document = added(changed(document, 5, x=np.array([9.0, 9])), [7, 7], 2)
    kept = drawn(document)
    assert len(kept) == 2
    for values in ({"size": 8}, {"noise": 1.0}, {"seed": 5}):
        document = presets.with_recipe(document, replace(document.source, **values))
        assert drawn(document) == kept
        assert len(set(document.points.ids)) == len(document.points) == 10


def test_drawn_points_keep_their_class_when_another_was_removed():
    document = added(dataset("three-clusters"), [7, 7], 2)
    document = document.with_points(edits.keep_classes(document.points, [1, 2]))
    document = presets.with_recipe(document, replace(document.source, seed=1))
    assert drawn(document) == [([7, 7], "C", False)]


def test_each_model_keeps_its_own_settings():
    document = dataset("xor", lr=0.5).with_model("mlp").with_settings(lr=0.2)
    assert document.with_model("perceptron").settings.lr == 0.5
    assert document.with_settings(lr=0.2) is document
