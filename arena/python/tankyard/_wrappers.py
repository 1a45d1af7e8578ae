"""A bot gets the environment's own observations, and its actions go to the tank as they are. These checks refuse a
model that learned behind a wrapper that changes either, since it would play badly with no sign of why."""

from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np

from ._controls import Controls
from ._errors import InputError

CHANGING_WRAPPERS = (gymnasium.ObservationWrapper, gymnasium.ActionWrapper, gymnasium.vector.VectorObservationWrapper,
                     gymnasium.vector.VectorActionWrapper)
# Observations are flat already, and the environment clips actions itself.
HARMLESS_WRAPPERS = ("FlattenObservation", "ClipAction")
CURE = "train it on the observations as they are, from -1 to 1, as with VecNormalize(norm_obs=False)"


def controls_of(env: Any) -> Controls:
    """Those of a Tankyard environment, under any of Gymnasium's or Stable-Baselines3's harmless wrappers."""
    for layer in _wrappers_and_env(env):
        name = type(layer).__name__
        if isinstance(layer, CHANGING_WRAPPERS) and name not in HARMLESS_WRAPPERS or vars(layer).get("norm_obs"):
            raise InputError(f"the bot would play without the wrapper {name}; {CURE}")
        if isinstance(controls := vars(layer).get("controls", layer), Controls):
            return controls
        if hasattr(layer, "remotes") and layer.has_attr("controls"):  # SubprocVecEnv
            return controls_of(layer.get_attr("controls")[0])
    raise InputError(f"give the Tankyard environment that the policy learned in, not a {type(env).__name__}")


def require_unwrapped_training(model: Any, controls: Controls) -> None:
    """For a Stable-Baselines3 model. Its file keeps no wrapper, but does keep its spaces and last observations."""
    if not hasattr(model, "get_vec_normalize_env"):
        return
    normaliser = model.get_vec_normalize_env()
    last = model._last_obs
    if (getattr(normaliser, "norm_obs", False) or _has_other_bounds(model.observation_space)
            or last is not None and not _are_unchanged(last, controls)):
        raise InputError(f"the model learned from normalised or changed observations, which no bot gets; {CURE}")
    if _has_other_bounds(model.action_space) and model.action_space.is_bounded():
        raise InputError("the model learned with rescaled actions; train it on the actions as they are, from -1 to 1")
    # It drops the last observations when it is given an environment. The others are None only if never normalised.
    if last is None and model._last_original_obs is not None and normaliser is None:
        raise InputError("cannot tell whether the model learned from normalised observations, which no bot gets; "
                         f"load it without an environment, as {type(model).__name__}.load(path), and export that")


def _wrappers_and_env(env: Any) -> Iterator[Any]:
    while hasattr(env, "__dict__"):
        yield env
        inner = vars(env)
        env = inner["envs"][0] if "envs" in inner else inner.get("venv", inner.get("env"))


def _has_other_bounds(space: Any) -> bool:
    return isinstance(space, gymnasium.spaces.Box) and bool((space.low != -1).any() or (space.high != 1).any())


def _are_unchanged(observations: Any, controls: Controls) -> bool:
    """Some tank is alive, and has a heading's sine and cosine. A wrong size is for the network to report."""
    names = controls.observation_names
    if np.shape(observations)[-1:] != (len(names),):
        return True
    alive, sine, cosine = (observations[..., names.index(name)] for name in ("alive", "heading_sin", "heading_cos"))
    lengths = np.hypot(sine, cosine)[alive == 1]
    return bool(np.abs(observations).max() <= 1 and lengths.size and np.allclose(lengths, 1, atol=1e-4))
