"""Finds a feed-forward network's layers in what learning libraries make, without importing any of them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._errors import InputError

ACTIVATIONS = ("linear", "relu", "tanh")
# By the names of PyTorch's classes.
TORCH_ACTIVATIONS = {"ReLU": "relu", "Tanh": "tanh"}
TORCH_NO_EFFECT = ("Identity", "Flatten", "Dropout", "FlattenExtractor")


class Layer(NamedTuple):
    weights: NDArray[np.float32]  # A row for each output.
    biases: NDArray[np.float32]
    activation: str


def layers_of(model: Any) -> list[Layer]:
    """From (weights, biases, activation) triples, a torch.nn.Sequential, or a Stable-Baselines3 model or policy."""
    if isinstance(model, Sequence) and not isinstance(model, (str, bytes)):
        return [_checked(number, layer) for number, layer in enumerate(model, 1)]
    layers: list[Layer] = []
    for module in _flattened(_modules_of(model)):
        kind = module if isinstance(module, str) else type(module).__name__
        if kind == "Linear":
            weights = module.weight.detach().cpu().numpy()
            biases = np.zeros(len(weights)) if module.bias is None else module.bias.detach().cpu().numpy()
            layers.append(_checked(len(layers) + 1, (weights, biases, "linear")))
        elif kind in TORCH_ACTIVATIONS and layers and layers[-1].activation == "linear":
            layers[-1] = layers[-1]._replace(activation=TORCH_ACTIVATIONS[kind])
        elif kind not in TORCH_NO_EFFECT:
            raise InputError(f"cannot export a {kind} here; give Linear layers, each with at most one ReLU or Tanh, "
                             "as a torch.nn.Sequential, a Stable-Baselines3 model or (weights, biases, activation)s")
    return layers


def _modules_of(model: Any) -> list[Any]:
    """Those that lead to the model's deterministic action."""
    policy = getattr(model, "policy", model)
    if hasattr(policy, "lstm_actor"):
        raise InputError("cannot export a recurrent policy")
    if hasattr(policy, "mlp_extractor"):  # PPO and A2C
        squash = ["Tanh"] if policy.squash_output else []
        return [policy.pi_features_extractor, policy.mlp_extractor.policy_net, policy.action_net, *squash]
    if hasattr(policy, "q_net"):  # DQN
        return [policy.q_net.features_extractor, policy.q_net.q_net]
    actor: Any = getattr(policy, "actor", None)
    if hasattr(actor, "latent_pi"):  # SAC
        return [actor.features_extractor, actor.latent_pi, actor.mu, "Tanh"]
    if hasattr(actor, "features_extractor"):  # TD3 and DDPG
        return [actor.features_extractor, actor.mu]
    return [model]


def _flattened(modules: Any) -> Iterator[Any]:
    for module in modules:
        if type(module).__name__ == "Sequential":
            yield from _flattened(module)
        else:
            yield module


def _checked(number: int, layer: Any) -> Layer:
    try:
        weights, biases, activation = layer
        checked = Layer(np.asarray(weights, np.float32), np.asarray(biases, np.float32), activation)
    except (TypeError, ValueError):
        raise InputError(f"layer {number} must be (weights, biases, activation)") from None
    if checked.weights.ndim != 2 or checked.biases.shape != checked.weights.shape[:1]:
        raise InputError(f"layer {number} needs a row of weights and a bias for each output, not the shapes "
                         f"{checked.weights.shape} and {checked.biases.shape}")
    if activation not in ACTIVATIONS:
        raise InputError(f"layer {number}'s activation must be one of {', '.join(ACTIVATIONS)}; not {activation!r}")
    return checked
