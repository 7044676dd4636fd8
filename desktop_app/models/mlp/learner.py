"""A multilayer perceptron in training. It holds the arrays that the compiled loop works on."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from desktop_app.data.arrays import Floats
from desktop_app.data.problem import Part, Problem, Scaling
from desktop_app.models.compiled_learner import ROWS_PER_CALL, CompiledLearner
from desktop_app.models.kernels import activations
from desktop_app.models.kernels import mlp_loop as loop
from desktop_app.models.kernels.mlp_passes import Layout
from desktop_app.models.kernels.sampling import shuffle
from desktop_app.models.kernels.simd import SIMD_WIDTH, aligned_rows
from desktop_app.models.mlp.report import MlpReport
from desktop_app.models.mlp.settings import LARGEST_WEIGHT, MlpSettings
from desktop_app.models.mlp.validation import hold_out
from desktop_app.models.network import Layer, Network
from desktop_app.models.predictors import Linear
from desktop_app.models.protocol import Clock, LearnerState, Metric, NetworkMetric, Status
from desktop_app.text.data_sentences import DataSay
from desktop_app.text.messages import InputError

# An odd number of cache lines, or all the units of one point would compete for the same few.
_POINTS_AT_ONCE = 17 * SIMD_WIDTH
_ROWS_PER_DOUBLING = 256

_KernelArguments = tuple[
    loop.Examples, loop.Examples, loop.Examples, Layout, loop.Variables, loop.Scratch, loop.Options
]


class Mlp(CompiledLearner[loop.MlpCounters]):
    """The multilayer perceptron's `Learner`."""

    _settings: MlpSettings

    def __init__(self, problem: Problem, settings: MlpSettings, seed: int) -> None:
        problem, self._validation_part = hold_out(problem, settings.validation, seed)
        super().__init__(problem, settings, seed, loop.MlpCounters.zeros())
        sizes = np.array([problem.width, *settings.hidden, problem.outputs], dtype=np.int64)
        self._activations = ["none", *settings.activations, "none"]
        per_layer = (sizes[:-1] + 1) * sizes[1:]
        self._layout = Layout(
            sizes,
            np.array([activations.NAMES.index(name) for name in self._activations], dtype=np.int64),
            np.cumsum(sizes) - sizes,
            np.append(0, np.cumsum(per_layer) - per_layer),
            np.ones(sizes.sum(), dtype=np.bool_),
        )
        for layer, unit in settings.off:
            self._layout.enabled[self._layout.first_unit[layer + 1] + unit] = False
        weights, fallback, velocity, squares, best, gradient, penalised = np.zeros(
            (7, per_layer.sum())
        )
        random = np.random.default_rng([seed, 4])
        for matrix, _ in self._matrices(weights):
            matrix[...] = _starting_weights(settings.init, matrix.shape, random)
        for matrix, _ in self._matrices(penalised):
            matrix[...] = 1
        fallback[...] = weights
        self._variables = loop.Variables(
            weights, fallback, velocity, squares, best, self._counters, loop.BestEpoch.zeros()
        )
        self._row_length = NetworkMetric.GRADIENTS + len(per_layer)
        units = int(sizes.sum())
        h, delta, points = (aligned_rows(rows, _POINTS_AT_ONCE) for rows in (units, units, 3))
        permutation = np.zeros(len(problem.train), dtype=np.int64)
        self._scratch = loop.Scratch(h, delta, points, gradient, penalised, permutation)
        self._shuffled_for_epoch = -1

        # A standardised run also standardises a numeric target, or the default rate could not
        # reach it. These are its offset and scale.
        self._target_scaling = np.array([0.0, 1.0])
        if problem.is_regression and settings.standardize:
            scaling = Scaling.standard(problem.train.y[:, None])
            self._target_scaling[:] = scaling.offset[0], scaling.scale[0]
        self._prepare_examples()
        self._starts_as_built = len(settings.start) == len(weights) and not problem.is_regression
        if self._starts_as_built:
            self._start_from(np.array(settings.start))

    def _start_from(self, flat: Floats) -> None:
        """Set the starting weights from rows (w, b) that are for features in the user's units."""
        network = self._network(self._variables.weights)
        ends = np.cumsum([layer.hat.size for layer in network.layers])
        parts = zip(np.split(flat, ends[:-1]), network.layers, strict=True)
        hats = [part.reshape(layer.hat.shape) for part, layer in parts]
        hats[0] = Linear.from_hat(hats[0]).scaled(self._problem.scaling).hat
        self._store_weights(network.with_hats(hats))

    def set_weights(self, network: Network) -> None:
        if not all((np.abs(layer.hat) <= LARGEST_WEIGHT).all() for layer in network.layers):
            raise InputError(DataSay.VALUE_TOO_LARGE(limit=LARGEST_WEIGHT))
        self._store_weights(network)
        self._counters.diverged = False
        self._variables.best.best_epoch = 0  # or the best epoch would hide the weights just set
        self._raise_start_loss()

    def _store_weights(self, network: Network) -> None:
        matrices = list(self._matrices(self._variables.weights))
        for (weights, bias), layer in zip(matrices, network.layers, strict=True):
            weights[...], bias[...] = layer.weights, layer.bias
        (weights, bias), (offset, scale) = matrices[-1], self._target_scaling
        weights[...], bias[...] = weights / scale, (bias - offset) / scale
        self._variables.fallback_weights[...] = self._variables.weights

    def _prepare_examples(self) -> None:
        offset, scale = self._target_scaling.tolist()

        def examples(part: Part) -> loop.Examples:
            return loop.Examples(part.x, (part.y - offset) / scale, np.zeros(len(part), bool))

        settings = self._settings
        self._data, self._test = examples(self._problem.train), examples(self._problem.test)
        self._validation = examples(self._validation_part)
        self._options = loop.Options(
            optimizer=loop.OPTIMIZERS.index(settings.optimizer),
            rate=float(settings.lr),
            batch_size=settings.batch_size,
            l1=float(settings.l1),
            l2=float(settings.l2),
            regression=self._problem.is_regression,
            loss_scale=scale * scale,
            seed=self._seed,
            rows_per_doubling=_ROWS_PER_DOUBLING,
        )

    @property
    def finished(self) -> bool:
        return self._counters.diverged or self._counters.epochs >= self._epoch_limit

    def advance(self, goal: Clock) -> Floats:
        if not self._counters.updates:
            self._raise_start_loss()
        self._shuffle()
        # These rows hold no weights, so there is room for more of them than in a linear model.
        rows = np.empty((4 * ROWS_PER_CALL, self._row_length))
        filled = loop.train(*self._kernel_arguments(self._variables), goal, self._epoch_limit, rows)
        self._shuffled_for_epoch = self._counters.epochs
        return rows[:filled]

    def _shuffle(self) -> None:
        """Put the points in this epoch's order, unless they are in it already."""
        if self._shuffled_for_epoch != self._counters.epochs:
            shuffle(self._scratch.permutation, self._seed, self._counters.epochs)
            self._shuffled_for_epoch = self._counters.epochs

    def carried_to(self, problem: Problem, settings: MlpSettings) -> "Mlp":
        new = Mlp(problem, settings, self._seed)
        new._continue_counting(self)
        new._copy_arrays(self)
        new._prepare_examples()
        if settings.optimizer != self._settings.optimizer:
            new._variables.velocity[...] = new._variables.mean_squares[...] = 0
            new._counters.optimizer_steps = 0
        new._raise_start_loss()
        new._judge_best_again(self._variables.best.best_epoch)
        return new

    def _judge_best_again(self, epoch: int) -> None:
        """Measure the best epoch's weights on the validation points as they now are."""
        if epoch:
            loss = self._measure(self._best_variables())[NetworkMetric.VALIDATION_LOSS]
            if np.isfinite(loss):
                self._variables.best.best_epoch, self._variables.best.best_loss = epoch, loss

    def _best_variables(self) -> loop.Variables:
        return self._variables._replace(weights=self._variables.best_weights)

    def _raise_start_loss(self) -> None:
        """Raise the level that divergence is measured against: a far new point is no divergence."""
        loss = self._measure(self._variables)[Metric.LOSS] / self._options.loss_scale
        if np.isfinite(loss):
            self._counters.start_loss = max(loss, self._counters.start_loss)

    def _arrays(self) -> dict[str, NDArray[Any]]:
        variables = self._variables
        arrays = {
            "weights": variables.weights,
            "fallback_weights": variables.fallback_weights,
            "velocity": variables.velocity,
            "mean_squares": variables.mean_squares,
            "target_scaling": self._target_scaling,
        }
        if self._settings.validation:
            arrays["best_weights"] = variables.best_weights
        return arrays

    def state(self) -> LearnerState:
        state = super().state()
        if self._settings.validation:
            state.counters.update(self._variables.best.as_dict())
        return state

    def restore(self, state: LearnerState) -> None:
        if self._settings.validation:
            self._variables.best.load(state.counters)
        super().restore(state)
        self._prepare_examples()

    def _is_consistent(self) -> bool:
        offset, scale = self._target_scaling.tolist()
        scaled = (
            1e-150 < scale < 1e150 if self._problem.is_regression else (offset, scale) == (0, 1)
        )
        now, best = self._counters, self._variables.best
        counted = now.optimizer_steps >= 0 and 0 <= best.best_epoch <= now.epochs
        return scaled and counted and super()._is_consistent()

    def measure(self) -> Floats:
        return self._measure_with_gradients(self._variables)

    def report(self) -> MlpReport:
        if self._counters.diverged:
            status = Status.DIVERGED
        else:
            status = Status.EPOCH_LIMIT if self.finished else Status.TRAINING
        best = self._variables.best
        keeps_best = self._settings.keep == "best" and best.best_epoch > 0
        shows_best = keeps_best and status is Status.EPOCH_LIMIT
        shown = self._best_variables() if shows_best else self._variables
        latest = self.measure()
        metrics = self._measure_with_gradients(shown) if shows_best else latest
        wrong = self._by_table_row(self._data.wrong, self._test.wrong)
        wrong[self._validation_part.rows] = self._validation.wrong
        return MlpReport(
            problem=self._problem,
            settings=self._settings,
            clock=self.clock,
            status=status,
            predictor=self._network(shown.weights),
            metrics=metrics,
            wrong=wrong,
            starts_as_built=self._starts_as_built,
            validation=self._validation_part,
            best_epoch=best.best_epoch or None,
            best_loss=best.best_loss,
            shows_best=shows_best,
            latest_metrics=latest,
        )

    def _kernel_arguments(self, variables: loop.Variables) -> _KernelArguments:
        parts = self._data, self._validation, self._test
        return *parts, self._layout, variables, self._scratch, self._options

    def _measure(self, variables: loop.Variables) -> Floats:
        """Return a row of the curves but for its gradients, and mark the wrong points."""
        row = np.empty(self._row_length)
        loop.measure(*self._kernel_arguments(variables), row)
        return row

    def _measure_with_gradients(self, variables: loop.Variables) -> Floats:
        row = self._measure(variables)
        self._shuffle()
        loop.measure_gradient(
            self._data, self._layout, variables, self._scratch, self._options, row
        )
        return row

    def _network(self, flat: Floats) -> Network:
        matrices = list(self._matrices(flat.copy()))
        (weights, bias), (offset, scale) = matrices[-1], self._target_scaling
        matrices[-1] = weights * scale, bias * scale + offset
        layers = (
            Layer(*matrices[i], name, tuple(u for layer, u in self._settings.off if layer == i))
            for i, name in enumerate(self._activations[1:])
        )
        return Network(tuple(layers), soft=not self._problem.is_regression)

    def _matrices(self, flat: Floats) -> Iterator[tuple[Floats, Floats]]:
        """Yield each layer's W and b, as views into a flat array."""
        sizes, starts = self._layout.sizes.tolist(), self._layout.first_weight.tolist()
        for inputs, units, start in zip(sizes, sizes[1:], starts[1:], strict=False):
            end = start + units * inputs
            yield flat[start:end].reshape(units, inputs), flat[end : end + units]


def _starting_weights(init: str, shape: tuple[int, ...], random: np.random.Generator) -> Floats:
    units, inputs = shape
    if init == "glorot":
        return np.asarray(random.uniform(-1, 1, shape) * np.sqrt(6 / (inputs + units)))
    if init in ("equal", "zero"):
        return np.full(shape, 0.5 if init == "equal" else 0.0)
    return random.normal(0, {"he": np.sqrt(2 / inputs), "small": 0.01, "large": 5.0}[init], shape)
