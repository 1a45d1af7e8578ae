from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._errors import InputError
from ._programs import StrPath, bot_arguments
from ._session import Options, Session, without_battle

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Env(gymnasium.Env[NDArray[np.float32], Any], EzPickle):
    """One battle after another against `opponents`, which are BOT arguments. An episode is a round.

    With several `seats`, observations, actions and the entries of `info` have a row for each. The reward is the first
    seat's, and `info["rewards"]` has them all.
    """

    metadata: dict[str, Any] = {"render_modes": []}

    def __init__(self, opponents: StrPath | Iterable[StrPath] | None = None, **options: "Unpack[Options]") -> None:
        opponents = None if opponents is None else bot_arguments(opponents)
        EzPickle.__init__(self, opponents, **options)
        self._session = Session(None, opponents, None, options)
        self.controls = self._session.controls
        self.opponents = self._session.opponents
        self.observation_space = self.controls.observation_space()
        self.action_space = self.controls.action_space()
        if self._session.seats > 1:
            self.observation_space = batch_space(self.observation_space, self._session.seats)
            self.action_space = batch_space(self.action_space, self._session.seats)

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Goes on to the next round. With a seed, or in the middle of a round, it starts a new battle."""
        if options:
            raise InputError(f"reset() takes no options, but was given {list(options)}")
        super().reset(seed=int(seed) if isinstance(seed, np.integer) else seed)
        self._session.revive()
        self._session.reset(np.ones(1, bool), [seed], self.np_random)
        return self._own(self._session.observations), self._info()

    def step(self, action: Any) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        session = self._session
        if session.terminated[0] or session.truncated[0]:
            raise ResetNeeded("the episode has ended; call reset()")
        faults = session.step(action, self.action_space.shape or ())
        info = self._info()
        if faults:
            info["faults"] = [without_battle(fault) for fault in faults]
        return (self._own(session.observations), float(session.rewards[0]), bool(session.terminated[0]),
                bool(session.truncated[0]), info)

    def save_replay(self, path: StrPath) -> None:
        """Writes the last episode that ended, after the earlier rounds of its battle."""
        self._session.save_replay(0, path)

    def close(self) -> None:
        self._session.close()

    def _own(self, rows: NDArray[Any]) -> Any:
        """A copy for the caller, without the seats' axis if there is one seat."""
        if len(rows) > 1:
            return rows.copy()
        # Seeds and hashes stay NumPy's, since Gymnasium's vectors cannot hold so large an int.
        return rows[0].copy() if rows.ndim > 1 or rows.dtype == np.uint64 else rows.item()

    def _info(self) -> dict[str, Any]:
        session = self._session
        arrays = {**session.info, **session.end_info} if session.terminated[0] else session.info
        info = {key: self._own(rows) for key, rows in arrays.items()}
        if session.seats > 1:
            info["rewards"] = session.rewards.copy()
        return info


# Given the class, gymnasium.make() would warn of the render mode that Stable-Baselines3 tries first.
make_env = partial(Env)
