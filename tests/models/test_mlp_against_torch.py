"""Gradients, updates and metrics, against torch's autograd and optimisers."""

import numpy as np
import pytest
import torch
from torch import nn

from desktop_app.models.kernels.sampling import shuffle
from desktop_app.models.protocol import Metric
from tests.support.documents import table, trained, update

ACTIVATIONS = {
    "tanh": nn.Tanh,
    "relu": nn.ReLU,
    "leaky-relu": nn.LeakyReLU,
    "sigmoid": nn.Sigmoid,
    "none": nn.Identity,
}
OPTIMIZERS = {
    "sgd": torch.optim.SGD,
    "momentum": lambda parameters, lr: torch.optim.SGD(parameters, lr, momentum=0.9),
    "adam": torch.optim.Adam,
}
TASKS = pytest.mark.parametrize("classes", [0, 2, 4], ids=["regression", "two", "four"])


def twin_of(network):
    modules = []
    for layer in network.layers:
        linear = nn.Linear(*layer.weights.shape[::-1])
        linear.weight.data, linear.bias.data = torch.tensor(layer.weights), torch.tensor(layer.bias)
        modules += [linear, ACTIVATIONS[layer.activation]()]
    return nn.Sequential(*modules)


def mean_loss(out, y, classes):
    if classes > 2:
        return nn.functional.cross_entropy(out, y.long())
    loss = nn.functional.binary_cross_entropy_with_logits if classes else nn.functional.mse_loss
    return loss(out[:, 0], y)


def assert_trains_like_torch(classes, count=23, **values):
    random = np.random.default_rng(0)
    x = random.normal(size=(count, 3))
    y = np.arange(count) % classes if classes else random.normal(size=count)
    values = {"hidden": (5, 3), "batch_size": 10, "epochs": 2, "standardize": False, **values}
    document = table(x, y, classes).with_model("mlp").with_settings(**values)
    settings, run = document.settings, trained(document, update(0))
    twin = twin_of(run.report().predictor)
    optimizer = OPTIMIZERS[settings.optimizer](twin.parameters(), settings.lr)
    inputs, targets = torch.tensor(x), torch.tensor(y, dtype=torch.float64)
    order = np.zeros(count, dtype=np.int64)
    for number in range(settings.epochs):
        shuffle(order, document.seed, number)
        for batch in torch.tensor(order).split(settings.batch_size):
            loss = mean_loss(twin(inputs[batch]), targets[batch], classes)
            for linear in twin[::2]:
                loss = loss + settings.l1 * linear.weight.abs().sum()
                loss = loss + settings.l2 / 2 * linear.weight.square().sum()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            run.go_to(update(run.clock.updates + 1))
            for layer, linear in zip(run.report().predictor.layers, twin[::2], strict=True):
                np.testing.assert_allclose(layer.weights, linear.weight.detach(), atol=1e-9)
                np.testing.assert_allclose(layer.bias, linear.bias.detach(), atol=1e-9)

    report, out = run.report(), twin(inputs).detach()
    assert run.finished
    np.testing.assert_allclose(report.predictor.scores(x), out, atol=1e-9)
    assert report.metric(Metric.LOSS) == pytest.approx(mean_loss(out, targets, classes).item())
    if classes:
        wrong = (out.argmax(dim=1) if classes > 2 else out[:, 0] >= 0).numpy() != y
        assert report.wrong.tolist() == wrong.tolist()
        assert report.metric(Metric.ACCURACY) == pytest.approx(1 - wrong.mean())


@TASKS
@pytest.mark.parametrize("optimizer", OPTIMIZERS)
@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_every_activation_and_optimiser(activation, optimizer, classes):
    assert_trains_like_torch(classes, activation=activation, optimizer=optimizer)


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
@pytest.mark.parametrize(("l1", "l2"), [(0.05, 0), (0, 0.2), (0.01, 0.03)])
def test_penalties_fall_on_weights_and_not_on_biases(l1, l2, optimizer):
    assert_trains_like_torch(2, l1=l1, l2=l2, optimizer=optimizer)


@TASKS
@pytest.mark.parametrize("depth", range(9))
def test_every_depth(depth, classes):
    hidden = (4, 128, 1, 3, 2, 7, 5, 6)[:depth]
    assert_trains_like_torch(classes, hidden=hidden, optimizer="sgd", lr=0.1)


@TASKS
@pytest.mark.parametrize("batch_size", [1, 8, 9, 16, 17, 136, 137, 1000])
def test_every_size_of_batch(batch_size, classes):
    assert_trains_like_torch(classes, count=150, batch_size=batch_size, optimizer="sgd", epochs=1)


@TASKS
def test_huge_logits(classes):
    assert_trains_like_torch(classes, init="large", activation="relu")
