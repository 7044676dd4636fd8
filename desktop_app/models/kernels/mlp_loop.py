"""The network's compiled training loop: batches, the optimisers, and the curves."""

import math
from typing import NamedTuple

import numpy as np

from desktop_app.data.arrays import Bools, Floats, Ints
from desktop_app.models.counters import Counters, Record
from desktop_app.models.kernels.compiler import inlined, kernel, subroutine, unsigned
from desktop_app.models.kernels.mlp_passes import (
    LOSS,
    PREDICTED,
    TARGET,
    Layout,
    backward,
    forward,
    output_loss,
)
from desktop_app.models.kernels.sampling import next_sample, shuffle
from desktop_app.models.kernels.simd import SIMD_WIDTH
from desktop_app.models.protocol import DIVERGENCE, Clock, Metric, NetworkMetric

OPTIMIZERS = ("sgd", "momentum", "adam")
SGD, MOMENTUM, ADAM = range(3)
BETA1, BETA2, EPSILON = 0.9, 0.999, 1e-8


class MlpCounters(Counters):
    """The network's counters. Its losses are in the units of the standardised target, if any."""

    optimizer_steps: int  # since the optimiser was chosen, for Adam's bias correction
    diverged: bool
    start_loss: float  # what divergence is measured against
    epoch_loss: float  # the mean loss, summed over this epoch's batches so far


class BestEpoch(Record):
    """The epoch after which the validation loss was lowest."""

    best_epoch: int  # 0 while there is none
    best_loss: float  # in the user's units


class Examples(NamedTuple):
    """The training, the validation or the test points."""

    x: Floats  # (n, features)
    y: Floats  # (n,)
    wrong: Bools  # (n,) filled by `measure`


class Options(NamedTuple):
    """The settings, as plain numbers."""

    optimizer: int
    rate: float
    batch_size: int
    l1: float
    l2: float
    regression: bool
    loss_scale: float  # from a standardised target back to the user's units
    seed: int
    rows_per_doubling: int


class Variables(NamedTuple):
    """What training changes. Each array is flat, like the weights."""

    weights: Floats
    fallback_weights: Floats  # those before the last update, kept in case it diverges
    velocity: Floats  # the running mean of the gradient, for momentum and Adam
    mean_squares: Floats  # the running mean of its square, for Adam
    best_weights: Floats  # those of the best epoch
    counters: MlpCounters
    best: BestEpoch


class Scratch(NamedTuple):
    """Working space, since a kernel cannot allocate any."""

    h: Floats  # (units, points at once)
    delta: Floats
    points: Floats  # (3, points at once) their targets, losses and predicted classes
    gradient: Floats
    penalised: Floats  # 1 for a weight, 0 for a bias
    permutation: Ints  # this epoch's, on entry and on return


@kernel
def train(
    data: Examples,
    validation: Examples,
    test: Examples,
    layout: Layout,
    variables: Variables,
    scratch: Scratch,
    options: Options,
    goal: Clock,
    last_epoch: int,
    rows: Floats,
) -> int:
    """Train until `goal`, divergence or a full `rows`. Returns how many rows it filled."""
    now, n = variables.counters, len(data.y)
    ceiling = DIVERGENCE * max(now.start_loss, 1e-12)
    filled, row_lacks_gradient = 0, False
    while True:
        goes_on = (
            now.updates < min(goal.ticks, goal.updates)
            and now.epochs < min(goal.epochs, last_epoch)
            and not (now.diverged or filled == len(rows))
        )
        if not (goes_on or row_lacks_gradient):
            break
        batch = scratch.permutation[_next_batch(now, options)]
        loss = _batch_gradient(data, batch, layout, variables.weights, scratch, options)
        # A row shows the gradient of the batch that follows it, which so costs nothing extra.
        if row_lacks_gradient:
            _record_gradient(layout, scratch.gradient, len(batch), rows[filled - 1])
            row_lacks_gradient = False
        if not goes_on:
            break
        now.epoch_loss += loss / n
        now.updates += 1
        if not (now.epoch_loss <= ceiling and _descend(variables, scratch, options, len(batch))):
            _fall_back(variables)
            break
        now.epoch_progress += len(batch)
        if now.epoch_progress < n:
            continue
        now.epochs += 1
        now.epoch_progress, now.epoch_loss = 0, 0.0
        shuffle(scratch.permutation, options.seed, now.epochs)
        if len(validation.y):
            _keep_if_best(validation, layout, variables, scratch, options)
        if now.epochs == min(next_sample(now.epochs - 1, options.rows_per_doubling), last_epoch):
            measure(data, validation, test, layout, variables, scratch, options, rows[filled])
            if rows[filled, Metric.LOSS.value] <= ceiling * options.loss_scale:
                filled, row_lacks_gradient = filled + 1, True
            else:
                _fall_back(variables)
    return filled


@inlined
def _next_batch(now: MlpCounters, options: Options) -> slice:
    return slice(now.epoch_progress, now.epoch_progress + options.batch_size)


@subroutine
def _keep_if_best(
    validation: Examples, layout: Layout, variables: Variables, scratch: Scratch, options: Options
) -> None:
    """Remember this epoch's weights if their validation loss is the lowest so far."""
    best, loss = (
        variables.best,
        _evaluate(validation, layout, variables.weights, scratch, options)[0],
    )
    if loss < (best.best_loss if best.best_epoch else math.inf):
        best.best_epoch, best.best_loss = variables.counters.epochs, loss
        for i in range(len(variables.weights)):
            variables.best_weights[i] = variables.weights[i]


@inlined
def _batch_gradient(
    data: Examples, batch: Ints, layout: Layout, weights: Floats, scratch: Scratch, options: Options
) -> float:
    """Set the gradient of the batch's summed loss, and return that loss."""
    for i in range(len(weights)):
        scratch.gradient[i] = 0.0
    loss = 0.0
    for start in range(0, len(batch), scratch.h.shape[1]):
        chunk = batch[start : start + scratch.h.shape[1]]
        count = len(chunk)
        _load(data, chunk, scratch)
        # The usual batches, of 10 or 16 points, take two vectors. The passes are inlined, so
        # with a constant number of columns they are compiled without their innermost loops.
        if SIMD_WIDTH < count <= 2 * SIMD_WIDTH:
            loss += _loss_of_loaded(layout, weights, scratch, count, 2 * SIMD_WIDTH, options)
            backward(layout, weights, scratch.h, scratch.delta, 2 * SIMD_WIDTH, scratch.gradient)
        else:
            loss += _loss_of_loaded(layout, weights, scratch, count, count, options)
            backward(layout, weights, scratch.h, scratch.delta, count, scratch.gradient)
    return loss


@inlined
def _load(data: Examples, indices: Ints | range, scratch: Scratch) -> None:
    """Make these points the input, one in each column."""
    for j in range(data.x.shape[1]):
        for p, i in enumerate(indices):
            scratch.h[j, unsigned(p)] = data.x[unsigned(i), j]
    for p, i in enumerate(indices):
        scratch.points[TARGET, unsigned(p)] = data.y[unsigned(i)]


@inlined
def _loss_of_loaded(
    layout: Layout, weights: Floats, scratch: Scratch, count: int, columns: int, options: Options
) -> float:
    """Run the `count` loaded points forward, and return their summed loss.

    `columns` is `count`, or that rounded up to whole vectors where it can be a constant.
    """
    # The last vector is padded with the last point, to stay finite, and padding gets no gradient.
    padding = range(count, count + -count % SIMD_WIDTH)
    for j in range(layout.sizes[0]):
        for p in padding:
            scratch.h[j, unsigned(p)] = scratch.h[j, count - 1]
    forward(layout, weights, scratch.h, columns)
    out, delta = scratch.h[layout.first_unit[-1] :], scratch.delta[layout.first_unit[-1] :]
    output_loss(out, delta, scratch.points, count, options.regression)
    for k in range(len(delta)):
        for p in padding:
            delta[k, unsigned(p)] = 0.0
    loss = 0.0
    for p in range(count):
        loss += scratch.points[LOSS, p]
    return loss


@inlined
def _descend(variables: Variables, scratch: Scratch, options: Options, batch_size: int) -> bool:
    """One step of the optimiser, as torch defines it. Returns whether the weights stay finite."""
    w, velocity, mean_squares, step = (
        variables.weights,
        variables.velocity,
        variables.mean_squares,
        scratch.gradient,
    )
    variables.counters.optimizer_steps += 1
    for i in range(len(w)):
        step[i] *= 1 / batch_size
    if options.l1 or options.l2:
        for i in range(len(w)):
            step[i] += scratch.penalised[i] * (options.l2 * w[i] + options.l1 * np.sign(w[i]))
    if options.optimizer == MOMENTUM:
        for i in range(len(w)):
            step[i] = velocity[i] = _flush_tiny(BETA1 * velocity[i] + step[i])
    elif options.optimizer == ADAM:
        steps = float(variables.counters.optimizer_steps)
        first_bias, second_bias = 1 - BETA1**steps, 1 - BETA2**steps
        for i in range(len(w)):
            velocity[i] = mean = _flush_tiny(BETA1 * velocity[i] + (1 - BETA1) * step[i])
            mean_squares[i] = square = _flush_tiny(
                BETA2 * mean_squares[i] + (1 - BETA2) * step[i] * step[i]
            )
            step[i] = mean / first_bias / (math.sqrt(square / second_bias) + EPSILON)
    finite = True
    for i in range(len(w)):
        variables.fallback_weights[i] = old = w[i]
        w[i] = new = _flush_tiny(old - options.rate * step[i])
        finite &= abs(new) < 1e100
    return finite


@inlined
def _flush_tiny(value: float) -> float:
    """Round to 0 what would decay into a denormal, on which arithmetic is many times slower."""
    return 0.0 if abs(value) < 1e-150 else value


@subroutine
def _fall_back(variables: Variables) -> None:
    """Mark the run as diverged, and undo its last update."""
    variables.counters.diverged = True
    variables.counters.epoch_loss = 0.0
    for i in range(len(variables.weights)):
        variables.weights[i] = variables.fallback_weights[i]
        variables.velocity[i] = variables.mean_squares[i] = 0.0


@kernel
def measure(
    data: Examples,
    validation: Examples,
    test: Examples,
    layout: Layout,
    variables: Variables,
    scratch: Scratch,
    options: Options,
    row: Floats,
) -> None:
    """Fill a row of the curves but for its gradients, and mark the wrong points."""
    now = variables.counters
    row[Metric.TICKS.value] = row[Metric.UPDATES.value] = now.updates
    row[Metric.EPOCHS.value] = now.epochs + now.epoch_progress / len(data.y)
    loss, accuracy = _evaluate(data, layout, variables.weights, scratch, options)
    row[Metric.LOSS.value], row[Metric.ACCURACY.value] = loss, accuracy
    loss, accuracy = _evaluate(test, layout, variables.weights, scratch, options)
    row[Metric.TEST_LOSS.value], row[Metric.TEST_ACCURACY.value] = loss, accuracy
    row[Metric.MISTAKES.value] = np.nan
    loss, accuracy = _evaluate(validation, layout, variables.weights, scratch, options)
    row[NetworkMetric.VALIDATION_LOSS.value] = loss
    row[NetworkMetric.VALIDATION_ACCURACY.value] = accuracy


@kernel
def measure_gradient(
    data: Examples,
    layout: Layout,
    variables: Variables,
    scratch: Scratch,
    options: Options,
    row: Floats,
) -> None:
    """Complete a row of the curves with the gradient of the batch that comes next."""
    batch = scratch.permutation[_next_batch(variables.counters, options)]
    _batch_gradient(data, batch, layout, variables.weights, scratch, options)
    _record_gradient(layout, scratch.gradient, len(batch), row)


@subroutine
def _record_gradient(layout: Layout, summed: Floats, batch_size: int, row: Floats) -> None:
    """Write the length of each layer's mean gradient, given its sum over a batch."""
    for layer in range(1, len(layout.sizes)):
        start, squares = layout.first_weight[layer], 0.0
        for i in range((layout.sizes[layer - 1] + 1) * layout.sizes[layer]):
            squares += summed[unsigned(start + i)] ** 2
        row[NetworkMetric.GRADIENTS.value + layer - 1] = math.sqrt(squares) / batch_size


@subroutine
def _evaluate(
    data: Examples, layout: Layout, weights: Floats, scratch: Scratch, options: Options
) -> tuple[float, float]:
    """Return the mean loss and the accuracy."""
    n, loss, wrong = len(data.y), 0.0, 0
    for start in range(0, n, scratch.h.shape[1]):
        count = min(scratch.h.shape[1], n - start)
        _load(data, range(start, start + count), scratch)
        loss += _loss_of_loaded(layout, weights, scratch, count, count, options)
        for p in range(0 if options.regression else count):
            is_wrong = scratch.points[PREDICTED, p] != scratch.points[TARGET, p]
            data.wrong[unsigned(start + p)] = is_wrong
            wrong += is_wrong
    if n == 0:
        return np.nan, np.nan
    return options.loss_scale * loss / n, np.nan if options.regression else (n - wrong) / n
