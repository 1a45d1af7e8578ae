from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._errors import InputError, whole_number
from ._programs import StrPath
from ._session import MAX_SEED, Fault, Options, Session, without_battle

if TYPE_CHECKING:
    from typing_extensions import Unpack

Observations = NDArray[np.float32]
Step = tuple[Observations, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]


class VectorEnv(gymnasium.vector.VectorEnv[Observations, Any, NDArray[Any]]):
    """`num_envs` environments like Env, stepped in C++ on `threads` threads.

    `copy=False` saves a little time, but each call then overwrites the arrays of the last. With several `seats`, each
    seat counts as an environment, and neighbours share a battle.
    """

    metadata: dict[str, Any] = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int, opponents: StrPath | Iterable[StrPath] | None = None, *,
                 threads: int | None = None, autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
                 copy: bool = True, **options: "Unpack[Options]") -> None:
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self.copy = copy
        self._session = Session(num_envs, opponents, threads, options)
        self.num_envs = self._session.rows
        self.threads = self._session.threads
        self.controls = self._session.controls
        self.opponents = self._session.opponents
        self.single_observation_space = self.controls.observation_space()
        self.single_action_space = self.controls.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._action_shape = self._session.actions.shape
        self._step_info: dict[str, Any] = {}

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observations, dict[str, Any]]:
        """Environment i gets `seed + i`, or `seed[i]`. `options={"reset_mask": mask}` resets only some."""
        session = self._session
        seeds: Sequence[int | None] = [None] * self.num_envs
        if isinstance(seed, (Sequence, np.ndarray)):
            seeds = seed
        elif seed is not None:
            first = whole_number("seed", seed, 0, MAX_SEED - self.num_envs + 1)
            seeds = range(first, first + self.num_envs)
            super().reset(seed=first)
        if len(seeds) != self.num_envs:
            raise InputError(f"give one seed, or one for each of the {self.num_envs} environments")
        mask = self._reset_mask(options or {})
        session.revive()
        session.reset(mask[::session.seats], seeds[::session.seats], self.np_random)
        self._step_info = {**_masked(session.info, np.ones(self.num_envs, bool)),
                           **_masked(session.end_info, session.terminated)}
        return self._own(session.observations), self._own_info(_masked(session.info, mask))

    def step(self, actions: Any) -> Step:
        session = self._session
        if self.autoreset_mode is AutoresetMode.DISABLED and (session.terminated | session.truncated).any():
            raise ResetNeeded('an episode has ended; call reset(options={"reset_mask": terminated | truncated})')
        faults = session.step(actions, self._action_shape)
        info = self._step_info.copy()
        if faults:
            self._add_faults(info, faults)
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            self._reset_those_ended(info)
        return (self._own(session.observations), self._own(session.rewards), self._own(session.terminated),
                self._own(session.truncated), self._own_info(info))

    def save_replay(self, path: StrPath, index: int = 0) -> None:
        """Writes the last episode that ended in environment `index`, after the earlier rounds of its battle."""
        self._session.save_replay(whole_number("index", index, 0, self.num_envs - 1) // self._session.seats, path)

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_session"):
            self._session.close()

    def _own(self, array: NDArray[Any]) -> NDArray[Any]:
        return array.copy() if self.copy else array

    def _own_info(self, info: dict[str, Any]) -> dict[str, Any]:
        """What its values hold in turn, as "final_info" does, was made for this step."""
        return {key: value.copy() for key, value in info.items()} if self.copy else info

    def _reset_mask(self, options: dict[str, Any]) -> NDArray[np.bool_]:
        if options.keys() - {"reset_mask"}:
            raise InputError(f"reset() takes only the option 'reset_mask', but was given {list(options)}")
        mask = np.array(options.get("reset_mask", np.ones(self.num_envs, bool)))
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise InputError(f"reset_mask must be {self.num_envs} booleans, not {mask.dtype} in {mask.shape}")
        if (np.repeat(mask[::self._session.seats], self._session.seats) != mask).any():
            raise InputError("reset_mask must be the same for all the seats of a battle")
        return mask

    def _add_faults(self, info: dict[str, Any], faults: list[Fault]) -> None:
        seats = self._session.seats
        lists, mask = np.full(self.num_envs, None, object), np.zeros(self.num_envs, bool)
        for fault in faults:
            for row in range(fault["battle"] * seats, (fault["battle"] + 1) * seats):
                lists[row] = [*(lists[row] or []), without_battle(fault)]
                mask[row] = True
        info.update(_masked({"faults": lists}, mask))

    def _reset_those_ended(self, info: dict[str, Any]) -> None:
        """Moves what belongs to the episodes that ended into "final_obs" and "final_info"."""
        session = self._session
        ended = session.terminated | session.truncated
        if not ended.any():
            return
        final_obs = np.full(self.num_envs, None, object)
        for row in np.flatnonzero(ended):
            final_obs[row] = session.observations[row].copy()
        final_info = {key: value & ended if key[0] == "_" else value.copy() for key, value in info.items()}
        for key in info.keys() - session.info.keys() - {"_" + key for key in session.info}:
            del info[key]
        info.update(_masked({"final_obs": final_obs, "final_info": final_info}, ended))

        kept = session.rewards, session.terminated, session.truncated
        before = [array.copy() for array in kept]
        session.reset(ended[::session.seats], [None] * session.battles, self.np_random)
        for array, values in zip(kept, before):
            array[:] = values


def _masked(arrays: dict[str, Any], mask: NDArray[np.bool_]) -> dict[str, Any]:
    """With Gymnasium's "_key" for each, which tells the environments that have it."""
    return {**arrays, **{"_" + key: mask for key in arrays}}
