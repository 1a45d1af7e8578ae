from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._controls import native_controls
from ._errors import InputError
from ._layers import Layer, layers_of
from ._wrappers import controls_of, require_unwrapped_training

MAX_WEIGHTS = 4_000_000


class Policy:
    """A network, run by the SDK's own code: it chooses exactly the actions that its exported bot does.

    `model` is a list of (weights, biases, activation), a torch.nn.Sequential, or a Stable-Baselines3 model. `env` is
    the environment that it learned in, or that one's Controls.
    """

    def __init__(self, model: Any, env: Any) -> None:
        self.controls = controls_of(env)
        require_unwrapped_training(model, self.controls)
        self.network_text = _network_text(layers_of(model))
        try:
            self._native = _native.Policy(self.network_text, native_controls(self.controls))
        except ValueError as error:
            raise InputError(str(error)) from None
        self._size = len(self.controls.observation_names)
        self._action_shape = self.controls.action_space().shape or ()

    def __call__(self, observations: ArrayLike) -> NDArray[Any]:
        """An action for one observation, or for each of an array of them."""
        array = np.asarray(observations, np.float32)
        if array.shape[-1:] != (self._size,):
            raise InputError(f"an observation has {self._size} values, but the shape given is {array.shape}")
        rows = np.ascontiguousarray(array.reshape(-1, self._size))
        actions = np.empty((len(rows), *(self._action_shape or (1,))), np.float32)
        self._native.choose(rows, actions)
        shaped = actions.reshape(array.shape[:-1] + self._action_shape)
        return shaped if self.controls.actions == "continuous" else shaped.astype(np.int64)


def _network_text(layers: list[Layer]) -> str:
    if sum(layer.weights.size for layer in layers) > MAX_WEIGHTS:
        raise InputError(f"a network may have at most {MAX_WEIGHTS:,} weights")
    lines = ["tankyard-network 1"]
    for weights, biases, activation in layers:
        lines.append(f"layer {weights.shape[1]} {weights.shape[0]} {activation}")
        rows = np.column_stack([weights, biases])
        # Some C++ libraries refuse to read subnormal numbers. Nine digits give any other float back exactly.
        rows[np.abs(rows) < np.finfo(np.float32).tiny] = 0
        lines += [" ".join(f"{number:.9g}" for number in row) for row in rows.tolist()]
    return "\n".join([*lines, "end\n"])
