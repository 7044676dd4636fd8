"""Trained weights as safetensors, which hold numbers and text and can run no code."""

import math
from itertools import pairwise
from pathlib import Path

import msgspec
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from desktop_app.text.file_sentences import FileSay
from desktop_app.text.image_sentences import ImageSay
from desktop_app.text.messages import InputError
from desktop_app.vision.network import ACTIVATIONS, Network
from desktop_app.vision.origin import PIXELS
from desktop_app.vision.settings import MAX_LAYERS, MAX_UNITS

_KEY = "perceptron-lab"


class _About(msgspec.Struct):
    activation: str
    classes: tuple[str, ...]
    scaling: tuple[float, float] | None


def weights_file(network: Network) -> bytes:
    """The tensors are named as in the script: W1, b1, W2, b2, ..."""
    tensors = {f"W{k}": each for k, each in enumerate(network.weights, 1)}
    tensors |= {f"b{k}": each for k, each in enumerate(network.biases, 1)}
    about = _About(network.activation, network.classes, network.scaling)
    return save(tensors, {_KEY: msgspec.json.encode(about).decode()})


def load_weights(path: Path) -> Network:
    try:
        path.open("rb").close()  # safetensors would not say why a file cannot be opened
        with safe_open(path, "pt") as file:
            about = msgspec.json.decode((file.metadata() or {})[_KEY], type=_About)
            layers = range(1, len(file.keys()) // 2 + 1)
            # Copies, since the file is mapped and may be about to be saved over.
            weights = tuple(file.get_tensor(f"W{k}").clone() for k in layers)
            biases = tuple(file.get_tensor(f"b{k}").clone() for k in layers)
    except OSError as error:
        raise InputError(FileSay.CANNOT_READ(name=path.name, reason=error.strerror)) from error
    except (SafetensorError, KeyError, msgspec.MsgspecError) as error:
        raise InputError(ImageSay.NOT_WEIGHTS(name=path.name)) from error
    network = Network(weights, biases, about.activation, about.classes, about.scaling)
    if not _is_sound(network):
        raise InputError(ImageSay.NOT_WEIGHTS(name=path.name))
    return network


def _is_sound(network: Network) -> bool:
    hidden = [bias.numel() for bias in network.biases[:-1]]
    sizes = [PIXELS, *hidden, len(network.classes)]
    tensors = (*network.weights, *network.biases)
    mean, deviation = network.scaling or (0, 1)
    return (
        network.activation in ACTIVATIONS
        and len(hidden) <= MAX_LAYERS
        and all(1 <= size <= MAX_UNITS for size in hidden)
        and [each.shape for each in tensors] == [*pairwise(sizes), *zip(sizes[1:])]
        and all(each.dtype == torch.float32 and each.isfinite().all() for each in tensors)
        and 0 <= mean <= 1
        and 0 < deviation < math.inf
    )
