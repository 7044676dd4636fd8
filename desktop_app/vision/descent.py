"""One update of the weights from one batch."""

import math

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from desktop_app.vision.network import Network
from desktop_app.vision.settings import MOMENTUM, ImageSettings


class Descent:
    """Changes `network` in place."""

    def __init__(
        self,
        network: Network,
        settings: ImageSettings,
        precision: torch.dtype,
        random: torch.Generator,
    ) -> None:
        self._network, self._settings = network, settings
        self._precision, self._random = precision, random
        parameters = [each.requires_grad_() for each in (*network.weights, *network.biases)]
        self._optimizer: torch.optim.Optimizer
        if settings.optimizer == "adam":
            self._optimizer = torch.optim.Adam(parameters, fused=True)
        else:
            momentum = MOMENTUM if settings.optimizer == "momentum" else 0
            self._optimizer = torch.optim.SGD(parameters, momentum=momentum, fused=True)

    def step(self, pixels: Tensor, labels: Tensor, share_done: float) -> tuple[float, int]:
        """Returns the batch's mean loss and how many it got right, both before the update."""
        logits = self._network.logits(pixels, self._precision, self._dropout)
        loss = cross_entropy(logits, labels)
        torch.autograd.backward(loss)
        rate = rate_at(self._settings, share_done)
        if self._settings.weight_decay:
            # Apart from the gradient, so that Adam does not rescale it: this is AdamW.
            for weight in self._network.weights:
                weight.detach().mul_(1 - rate * self._settings.weight_decay)
        self._optimizer.param_groups[0]["lr"] = rate
        self._optimizer.step()
        self._optimizer.zero_grad()
        return loss.item(), count_right(logits, labels)

    def _dropout(self, h: Tensor) -> Tensor:
        chance = self._settings.dropout
        if not chance:
            return h
        # torch's own dropout draws from the global generator, which other runs would share.
        draws = torch.rand(h.shape, generator=self._random, device=h.device)
        return h * draws.ge_(chance).div_(1 - chance)


def rate_at(settings: ImageSettings, share_done: float) -> float:
    """One cycle is half a cosine from η/25 up to η at 30% of the run, and another down to 0."""
    if settings.schedule == "constant":
        return settings.lr
    if share_done < 0.3:
        return settings.lr * (0.52 - 0.48 * math.cos(math.pi * share_done / 0.3))
    return settings.lr * (0.5 + 0.5 * math.cos(math.pi * (share_done - 0.3) / 0.7))


def count_right(logits: Tensor, labels: Tensor) -> int:
    return int((logits.argmax(1) == labels).sum())
