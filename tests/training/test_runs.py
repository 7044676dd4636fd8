"""A run's edits, picks and limits. What every model shares is in the contract suite."""

from dataclasses import replace

import numpy as np
import pytest

from desktop_app.data import edits
from desktop_app.data.features import Features, Term
from desktop_app.models.predictors import Linear
from desktop_app.models.protocol import Status, Unit
from desktop_app.text.messages import InputError
from tests.support.documents import (
    added,
    dataset,
    epoch,
    erased,
    numbers_of,
    tick,
    trained,
    update,
)

LINE = Linear.from_hat(np.array([1.0, 2, -3]))

RESTARTS = {
    "seed": lambda document: replace(document, seed=1),
    "model": lambda document: document.with_model("mlp"),
    "features": lambda document: replace(document, features=Features((Term("sin", 0),), (0, 1))),
    "third class": lambda document: added(
        document.with_points(edits.add_class(document.points)), [9, 9], 2
    ),
    "cleared and two drawn": lambda document: added(
        erased(document, slice(None)), [[7, 7], [8, 8]], [0, 1]
    ),
}


@pytest.mark.parametrize("edit", RESTARTS.values(), ids=RESTARTS)
def test_another_experiment_starts_again(edit):
    run = trained(dataset("two-clusters"), update(5))
    assert run.revised(edit(run.document)).clock.ticks == 0


HARMLESS = {
    "rename": lambda points: edits.rename_class(points, 0, "cats"),
    "empty class": edits.add_class,
    "equal copy": lambda points: points.take(np.arange(len(points))),
}


@pytest.mark.parametrize("edit", HARMLESS.values(), ids=HARMLESS)
@pytest.mark.parametrize("position", [0, 3])
def test_what_a_model_cannot_see_leaves_the_timeline_whole(edit, position):
    run = trained(dataset("textbook"))
    run.go_to(update(position))
    assert run.revised(run.document.with_points(edit(run.document.points))).head.updates == 7


def test_an_edit_in_the_past_replaces_the_future():
    run = trained(dataset("textbook"))
    run.go_to(update(2))
    edited = added(run.document, [0, 4], 0)
    assert run.revised(edited).head == run.clock
    direct = trained(dataset("textbook"), update(2)).revised(edited)
    for each in (run, direct):
        each.finish()
    assert numbers_of(run) == numbers_of(direct)
    np.testing.assert_array_equal(run.curves(), direct.curves())


def test_an_edit_that_leaves_nothing_to_learn_changes_nothing():
    run = trained(dataset("textbook"), update(3))
    before = numbers_of(run)
    with pytest.raises(InputError, match="second class"):
        run.revised(erased(run.document, [2]))
    assert numbers_of(run) == before


def test_the_scaling_is_kept_across_an_edit():
    run = trained(dataset("textbook", standardize=True), update(1))
    scaling = run.report().problem.scaling
    assert run.revised(added(run.document, [50, 50], 1)).report().problem.scaling is scaling


@pytest.mark.parametrize(("row", "words"), [(1, "correct side"), (3, "no training point 4")])
def test_only_a_mistake_can_be_picked(row, words):
    run = trained(dataset("textbook"), update(1))
    before = numbers_of(run)
    with pytest.raises(InputError, match=words):
        run.update_on(row)
    assert numbers_of(run) == before


def test_only_a_model_with_manual_updates_takes_a_line():
    with pytest.raises(InputError, match="Only the perceptron"):
        trained(dataset("xor", "mlp"), tick(0)).set_weights(LINE)


@pytest.mark.parametrize("weight", [1e300, np.inf, np.nan])
def test_a_line_that_would_overflow_is_refused(weight):
    run = trained(dataset("textbook", lr=1e-12), update(1))
    before = numbers_of(run)
    with pytest.raises(InputError, match="too large"):
        run.set_weights(Linear.from_hat(np.array([weight, 0, 0])))
    assert numbers_of(run) == before


def test_a_pick_after_the_limit_can_be_replayed():
    run = trained(dataset("xor", epochs=2))
    run.update_on(3)
    picked = numbers_of(run)
    run.go_to(tick(0))
    run.finish()
    assert numbers_of(run) == picked


def test_a_line_set_by_hand_survives_edits_at_its_position():
    run = trained(dataset("xor"), tick(0))
    run.set_weights(LINE)
    run = run.revised(added(run.document, [5, 5], 0).with_settings(lr=0.1))
    assert run.report().line.hat.tolist() == LINE.hat.tolist()


def test_a_line_set_at_the_limit_can_be_taken_back_after_more_epochs():
    run = trained(dataset("xor", epochs=2))
    run.set_weights(LINE)
    run.allow_more_epochs()
    run.finish()
    run.go_to(tick(8))
    run.set_weights(None)
    assert not run.report().line.hat.any()
    assert (run.report().voided, run.report().status) == (0, Status.TRAINING)


def test_one_epoch_back_from_inside_an_epoch_is_its_start():
    run = trained(dataset("xor"), tick(9))
    assert run.step_before(Unit.EPOCH) == 2
    run.go_to(epoch(2))
    assert (run.clock.ticks, run.step_before(Unit.EPOCH)) == (8, 1)


@pytest.mark.parametrize("replayed", [False, True])
def test_the_pace_of_quick_updates_is_not_kept_for_slow_ones(replayed):
    """Or one slice would take seconds after the batch has grown, and Pause would wait for it."""
    document = dataset("two-clusters").with_model("mlp").with_settings(batch_size=1, epochs=9000)
    run = trained(document, tick(5000))
    run = run.revised(document.with_settings(batch_size=100))
    if replayed:
        run.go_to(tick(0))
        run.go_to(tick(5000))
    assert run.clock.ticks == 5000
    run.advance(tick(6000))
    assert run.clock.ticks == 5001
