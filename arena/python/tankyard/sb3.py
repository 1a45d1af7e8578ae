"""Tankyard's vector environment for Stable-Baselines3, which has an interface of its own for those."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common import vec_env

from ._programs import StrPath
from ._session import Options
from ._vector_env import VectorEnv

if TYPE_CHECKING:
    from typing_extensions import Unpack

Indices = int | Iterable[int] | None


class VecEnv(vec_env.VecEnv):
    """Takes VectorEnv's arguments. The `info` of a step is empty unless it ends an episode."""

    def __init__(self, num_envs: int, opponents: StrPath | Iterable[StrPath] | None = None, *,
                 threads: int | None = None, **options: "Unpack[Options]") -> None:
        self.env = VectorEnv(num_envs, opponents, threads=threads, autoreset_mode=AutoresetMode.SAME_STEP, copy=False,
                             **options)
        self.controls = self.env.controls
        super().__init__(self.env.num_envs, self.env.single_observation_space, self.env.single_action_space)

    def reset(self) -> NDArray[np.float32]:
        observations, _ = self.env.reset(seed=self._seeds)
        self._reset_seeds()
        return observations.copy()

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self.env.step(self._actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for row in np.flatnonzero(ended):
            final = info["final_info"]
            infos[row] = {key: final[key][row] for key in final if key[0] != "_" and final["_" + key][row]}
            infos[row]["terminal_observation"] = info["final_obs"][row]
            infos[row]["TimeLimit.truncated"] = bool(truncated[row])
        return observations.copy(), rewards.astype(np.float32), ended, infos

    def close(self) -> None:
        self.env.close()

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        return [getattr(self.env, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        raise NotImplementedError("the environments are in C++, and have no attributes of their own")

    def env_method(self, method_name: str, *args: Any, indices: Indices = None, **kwargs: Any) -> list[Any]:
        raise NotImplementedError("the environments are in C++; call the methods of `env`, which is the VectorEnv")

    def env_is_wrapped(self, wrapper_class: Any, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
