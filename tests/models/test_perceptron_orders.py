"""The two random orders."""

import itertools
from collections import Counter

import numpy as np
import pytest
from scipy.stats import chisquare

from desktop_app.models.kernels.sampling import shuffle
from desktop_app.models.perceptron.learner import Perceptron
from desktop_app.models.predictors import Linear
from desktop_app.models.protocol import Status
from tests.support.documents import ORDERS, dataset, separable, table, tick, trained, update


@pytest.mark.parametrize("mistakes", [2, 7])
def test_random_picks_each_mistake_equally_often(mistakes):
    # With two mistakes in twenty, blind tries often fail and the full scan decides.
    x, y = np.arange(20.0)[:, None] - 9.5, np.arange(20) >= 10
    y[:mistakes] = True
    document = table(x, y, order="random")
    problem, picked = document.problem(), Counter()
    for seed in range(2000):
        learner = Perceptron(problem, document.settings, seed)
        learner.set_weights(Linear.from_hat(np.array([1.0, 0])))
        learner.advance(update(1))
        picked[int(learner.alpha().argmax())] += 1
    assert sorted(picked) == list(range(mistakes))
    assert chisquare(list(picked.values())).pvalue > 0.001


def test_shuffle_gives_every_permutation_equally_often():
    order, seen = np.zeros(4, dtype=np.int64), Counter()
    for number in range(4800):
        shuffle(order, 0, number)
        seen[tuple(order.tolist())] += 1
    assert set(seen) == set(itertools.permutations(range(4)))
    assert chisquare(list(seen.values())).pvalue > 0.001


def test_shuffle_keeps_the_order_that_saved_runs_were_trained_in():
    order = np.zeros(20, dtype=np.int64)
    shuffle(order, 7, 3)
    assert order.tolist() == [9, 6, 4, 16, 17, 11, 3, 10, 12, 13, 15, 5, 0, 7, 8, 2, 14, 19, 1, 18]


def test_each_shuffled_epoch_visits_every_point_in_a_new_order():
    run, visits = trained(dataset("overlapping", order="shuffle"), tick(0)), []
    rows = run.report().problem.train.rows.tolist()
    for count in range(3 * len(rows)):
        run.go_to(tick(count + 1))
        visits.append(run.report().last_visit.row)
    epochs = np.reshape(visits, (3, -1)).tolist()
    assert all(sorted(each) == rows for each in epochs)
    assert len({*map(tuple, epochs)}) == 3


@pytest.mark.parametrize("order", ["first", "random"])
def test_an_epoch_of_chosen_mistakes_is_n_updates(order):
    assert trained(dataset("xor", order=order, epochs=5)).clock.updates == 20


@pytest.mark.parametrize("feed", [False, True])
@pytest.mark.parametrize("order", ORDERS)
def test_training_ends_only_when_no_point_is_a_mistake(order, feed):
    for seed in range(25):
        x, y = separable(seed, 12, 2)
        report = trained(table(x, y, order=order, feed=feed)).report()
        assert report.status is Status.CONVERGED
        assert ((2 * y - 1) * report.line.scores(x)[:, 0] > 0).all()


def test_the_opening_data_takes_15_to_40_updates():
    run = trained(dataset("two-clusters"))
    assert run.report().status is Status.CONVERGED
    assert 15 <= run.clock.updates <= 40
