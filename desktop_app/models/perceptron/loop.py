"""The compiled loop around the rule: which point is next, and what is kept along the way."""

from typing import NamedTuple

import numpy as np

from desktop_app.data.arrays import Bools, Floats, Ints
from desktop_app.models.compiled import kernel, next_sample, random_below, shuffle
from desktop_app.models.perceptron.rule import ROUNDING, Weights, margin, predict, update
from desktop_app.models.protocol import Clock, Column

ORDERS = ("cyclic", "shuffle", "first", "random")
CYCLIC, SHUFFLE, FIRST, RANDOM = range(4)

# Indices into `Memory.at`.
COUNTERS = 18
(
    TICKS,
    UPDATES,
    EPOCHS,
    PROGRESS,  # visits in this epoch; updates, for FIRST and RANDOM
    STREAK,  # visits since the weights or the points last changed
    CLEAN,  # 1 once a whole pass has found no mistake
    VISITED,  # the last point visited, or -1
    UPDATED,  # the last point updated on, or -1
    RIVAL,  # the class that lost weight in that update
    UPDATE_TICK,
    POCKET_MISTAKES,
    POCKET_UPDATES,
    ANCHOR_UPDATES,
    ANCHOR_AGE,
    ANCHOR_LIFE,
    CYCLE,  # updates in the cycle found, or 0
    VOIDED,  # why the convergence proof no longer applies, or 0
    ROUNDS,  # how many times the epoch limit has been granted
) = range(COUNTERS)


class Examples(NamedTuple):
    x: Floats  # (n, features + 1)
    labels: Ints  # (n,)


class Rules(NamedTuple):
    order: int
    seed: int
    rate: float
    sign_of_zero: int
    pocket: bool
    feed: bool
    density: int


class Memory(NamedTuple):
    at: Ints
    counts: Ints  # (n,) updates on each point: α / η
    pocket: Floats  # the weights with the fewest mistakes so far
    anchor: Floats  # earlier weights, to notice a return to them


@kernel
def train(
    data: Examples,
    test: Examples,
    w: Weights,
    memory: Memory,
    rules: Rules,
    goal: Clock,
    permutation: Ints,
    rows: Floats,
) -> int:
    """Visit points until `goal`, a clean pass or a full `rows`. Returns how many rows it filled.

    `permutation` has to hold this epoch's on entry, and is kept so.
    """
    at, n = memory.at, len(data.labels)
    filled, sample_at = 0, next_sample(at[UPDATES], rules.density)
    while at[TICKS] < goal.ticks and at[UPDATES] < goal.updates and at[EPOCHS] < goal.epochs:
        if at[CLEAN] or filled == len(rows):
            break
        order = order_now(at, rules)
        if order == CYCLIC:
            i = at[PROGRESS]
        elif order == SHUFFLE:
            i = permutation[at[PROGRESS]]
        elif order == FIRST:
            i = at[STREAK]
        else:
            i = _random_mistake(data, w, rules.seed, at[UPDATES])
        at[TICKS] += 1
        at[VISITED] = i
        lead, rival = (1.0, 0) if i < 0 else margin(w, data.x[i], data.labels[i])
        if lead <= 0:
            correct(data, w, memory, rules, i, rival)
        else:
            at[STREAK] += n if i < 0 else 1
        if order <= SHUFFLE or lead <= 0:
            at[PROGRESS] += 1
        if at[PROGRESS] >= n or (order >= FIRST and at[STREAK] >= n):
            end_epoch(at, n)
            if rules.order == SHUFFLE:
                shuffle(permutation, rules.seed, at[EPOCHS])
            elif rules.order == FIRST:
                at[STREAK] = 0  # after an epoch of feeding, the search starts from the top
        # Only in a fixed order do the same weights lead to the same updates again.
        if order == rules.order and (
            (order == FIRST and lead <= 0) or (order == CYCLIC and at[PROGRESS] == 0)
        ):
            _watch_for_cycle(w, memory)
        if at[UPDATES] == sample_at:
            measure(data, test, w, at, rules, rows[filled])
            filled, sample_at = filled + 1, next_sample(sample_at, rules.density)
    return filled


@kernel
def order_now(at: Ints, rules: Rules) -> int:
    return CYCLIC if rules.feed and at[EPOCHS] == 0 else rules.order


@kernel
def arrived(at: Ints, rules: Rules, n: int) -> int:
    """How many points the model has been shown."""
    return int(at[PROGRESS]) if rules.feed and at[EPOCHS] == 0 else n


@kernel
def correct(data: Examples, w: Weights, memory: Memory, rules: Rules, i: int, rival: int) -> None:
    """Update on point `i`, and note it."""
    update(w, data.x[i], data.labels[i], rival)
    at = memory.at
    memory.counts[i] += 1
    at[UPDATES] += 1
    at[UPDATED], at[RIVAL], at[UPDATE_TICK], at[STREAK] = i, rival, at[TICKS], 0
    if rules.pocket:
        offer_to_pocket(data, w, memory)


@kernel
def end_epoch(at: Ints, n: int) -> None:
    at[EPOCHS] += 1
    at[PROGRESS] = 0
    at[CLEAN] = at[STREAK] >= n


@kernel
def offer_to_pocket(data: Examples, w: Weights, memory: Memory) -> None:
    mistakes = 0
    for i in range(len(data.labels)):
        mistakes += margin(w, data.x[i], data.labels[i])[0] <= 0
        if mistakes >= memory.at[POCKET_MISTAKES]:
            return
    memory.at[POCKET_MISTAKES], memory.at[POCKET_UPDATES] = mistakes, memory.at[UPDATES]
    _copy(w.value, memory.pocket)


@kernel
def measure(
    data: Examples, test: Examples, w: Weights, at: Ints, rules: Rules, row: Floats
) -> None:
    n = len(data.labels)
    row[Column.TICKS.value], row[Column.UPDATES.value] = at[TICKS], at[UPDATES]
    row[Column.EPOCHS.value] = at[EPOCHS] + at[PROGRESS] / n
    loss, accuracy, mistakes = _assess(data, arrived(at, rules, n), w, rules)
    row[Column.LOSS.value], row[Column.ACCURACY.value] = loss, accuracy
    row[Column.MISTAKES.value] = mistakes
    loss, accuracy, _ = _assess(test, len(test.labels), w, rules)
    row[Column.TEST_LOSS.value], row[Column.TEST_ACCURACY.value] = loss, accuracy
    for j in range(len(row) - Column.WEIGHTS.value):
        row[Column.WEIGHTS.value + j] = rules.rate * w.value[0, j]


@kernel
def judge(data: Examples, w: Weights, sign_of_zero: int, mistaken: Bools, missed: Bools) -> None:
    """Mark which points are mistakes, and which are predicted wrongly: on the line they differ."""
    for i in range(len(data.labels)):
        mistaken[i] = margin(w, data.x[i], data.labels[i])[0] <= 0
        missed[i] = mistaken[i] and predict(w, data.x[i], sign_of_zero) != data.labels[i]


@kernel
def _assess(data: Examples, count: int, w: Weights, rules: Rules) -> tuple[float, float, int]:
    """Mean loss, accuracy and mistakes on the first `count` points."""
    loss, right, mistakes = 0.0, 0, 0
    for i in range(count):
        lead = margin(w, data.x[i], data.labels[i])[0]
        loss += max(0.0, -lead)
        mistakes += lead <= 0
        right += lead > 0
        if lead == 0:
            right += predict(w, data.x[i], rules.sign_of_zero) == data.labels[i]
    if count == 0:
        return np.nan, np.nan, 0
    return rules.rate * loss / count, right / count, mistakes


@kernel
def _random_mistake(data: Examples, w: Weights, seed: int, draw: int) -> int:
    """A uniformly random mistake, or -1. Blind tries find one cheaply while there are many."""
    n = len(data.labels)
    for attempt in range(n):
        i = random_below(n, seed, draw, attempt)
        if margin(w, data.x[i], data.labels[i])[0] <= 0:
            return i
    chosen, seen = -1, 0
    for i in range(n):
        if margin(w, data.x[i], data.labels[i])[0] <= 0:
            seen += 1
            if random_below(seen, seed, draw, n + i) == 0:
                chosen = i
    return chosen


@kernel
def _watch_for_cycle(w: Weights, memory: Memory) -> None:
    """Brent's method: compare with an anchor that is renewed after 1, 2, 4, ... looks."""
    at = memory.at
    if at[CYCLE] or at[CLEAN]:
        return
    if at[ANCHOR_LIFE] and _equal(w, memory.anchor):
        at[CYCLE] = at[UPDATES] - at[ANCHOR_UPDATES]
    at[ANCHOR_AGE] += 1
    if at[ANCHOR_AGE] >= at[ANCHOR_LIFE]:
        _copy(w.value, memory.anchor)
        at[ANCHOR_UPDATES], at[ANCHOR_AGE] = at[UPDATES], 0
        at[ANCHOR_LIFE] = max(1, 2 * at[ANCHOR_LIFE])


@kernel
def _equal(w: Weights, other: Floats) -> bool:
    for k in range(other.shape[0]):
        for j in range(other.shape[1]):
            if abs(w.value[k, j] - other[k, j]) > ROUNDING * w.mass[k, j]:
                return False
    return True


@kernel
def _copy(source: Floats, target: Floats) -> None:
    for k in range(source.shape[0]):
        for j in range(source.shape[1]):
            target[k, j] = source[k, j]
