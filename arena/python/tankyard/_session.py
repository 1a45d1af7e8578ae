"""What Env and VectorEnv share: their arguments, and battles behind arrays with a row for each seat."""

import os
import warnings
from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

import numpy as np
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from numpy.typing import NDArray

from . import _native
from ._controls import MAX_ENEMIES, Actions, Controls, Gun, Radar, native_controls
from ._errors import FaultWarning, InputError, RenderModeError, whole_number
from ._programs import StrPath, bot_arguments, flags
from ._server import Server

SCORE_PARTS = tuple(_native.SCORE_PARTS)

MAX_ROWS = 65536
MAX_SEATS = 1000
MAX_SEED = 2**64 - 1

# The values of Reset in exchange.hpp.
LEAVE, GO_ON, FROM_SEED = range(3)

Fault = dict[str, Any]


class Options(TypedDict, total=False):
    """The keyword arguments of both environments. docs/python.md explains each."""

    seats: int
    pick: int | None
    trusted: bool
    actions: Actions
    radar: Radar
    gun: Gun
    repeat: int
    enemies: int
    rounds: int
    field: tuple[int, int] | str
    rules: str
    revision: int
    preset: str
    gun_cooling: float
    inactivity: int
    start_positions: Sequence[Sequence[float | None]] | str
    hide_names: bool
    round_time: float
    turn_time: float
    memory: int
    robots: StrPath
    include: StrPath | Sequence[StrPath]
    library: StrPath | Sequence[StrPath]


class Session:
    def __init__(self, rows: int | None, opponents: StrPath | Iterable[StrPath] | None, threads: int | None,
                 options: Options) -> None:
        """With `rows` None, there is one battle."""
        rest: dict[str, Any] = dict(options)
        if rest.pop("render_mode", None) is not None:
            raise RenderModeError("there are no render modes; use save_replay(), and watch that")
        for name in rest.keys() - Options.__annotations__.keys():
            hint = "give it to reset()" if name == "seed" else "they are " + ", ".join(Options.__annotations__)
            raise TypeError(f"there is no keyword argument {name!r}; {hint}")

        self.seats = whole_number("seats", rest.pop("seats", 1), 1, MAX_SEATS)
        self.rows = self.seats if rows is None else whole_number("num_envs", rows, 1, MAX_ROWS)
        if self.rows % self.seats:
            raise InputError(f"num_envs counts each seat of each battle, so it must be a multiple of {self.seats}")
        self.battles = self.rows // self.seats
        if opponents is None:
            opponents = ["walls"] if self.seats == 1 else []
        self.opponents = bot_arguments(opponents)
        pick = rest.pop("pick", None)
        self._pick = len(self.opponents) if pick is None else whole_number("pick", pick, 1, len(self.opponents))
        if self.seats + self._pick < 2:
            raise InputError("a battle needs two tanks; name an opponent, or give seats=2 for self-play")

        rest.setdefault("enemies", min(self.seats + self._pick - 1, MAX_ENEMIES))
        self.controls = Controls(**{name: rest.pop(name) for name in Controls.__annotations__ if name in rest})
        self._arguments = [*flags({**rest, "threads": threads}), "--", *self.opponents]
        self._is_closed = False
        self._warned: set[tuple[str, str]] = set()
        self._start()

    def _start(self) -> None:
        self._server = Server(self._arguments, self.battles, self.seats, self._pick, native_controls(self.controls))
        channel = self._server.channel
        self.threads = channel.threads
        self.has_begun = np.zeros(self.battles, bool)
        self._all_have_begun = False
        self.actions = channel.actions[:, 0] if self.controls.actions == "discrete" else channel.actions
        self.observations = channel.observations
        self.rewards = channel.rewards[:, 0]
        self.terminated = channel.terminated[:, 0]
        self.truncated = channel.truncated[:, 0]
        self.info: dict[str, NDArray[Any]] = {
            "score": channel.score, "enemy_score": channel.enemy_score, "opponents": channel.opponents,
            "seed": channel.seed[:, 0], "round": channel.round[:, 0], "turn": channel.turn[:, 0]}
        self.end_info: dict[str, NDArray[Any]] = {"place": channel.place[:, 0], "hash": channel.hash[:, 0]}

    def _settle(self) -> None:
        if self._is_closed:
            raise ClosedEnvironmentError("this environment has been closed")
        self._server.settle()

    def revive(self) -> None:
        """Starts a new server if the last has failed."""
        if not self._is_closed and not self._server.is_running():
            self._server.close()
            self._start()

    def reset(self, which: NDArray[np.bool_], seeds: Sequence[int | None], random: np.random.Generator) -> None:
        """Both are by battle. `random` gives a first seed to a battle that has had none."""
        self._settle()
        channel = self._server.channel
        resets, reset_seeds = channel.resets, channel.reset_seeds
        resets[:] = LEAVE
        for battle in np.flatnonzero(which).tolist():
            seed = seeds[battle]
            if seed is None and not self.has_begun[battle]:
                seed = int(random.integers(2**53))
            resets[battle] = GO_ON if seed is None else FROM_SEED
            reset_seeds[battle] = 0 if seed is None else whole_number("seed", seed, 0, MAX_SEED)
        self._server.ask(_native.Request.reset)
        self.has_begun |= which
        self._all_have_begun = bool(self.has_begun.all())

    def step(self, actions: Any, shape: tuple[int, ...]) -> list[Fault]:
        """`actions` must have `shape`. Returns the faults of the episodes that ended, each with its "battle"."""
        self._settle()
        if not self._all_have_begun:
            raise ResetNeeded("call reset() before step()")
        try:
            array = np.asarray(actions)
        except ValueError as error:
            raise InputError(f"the actions must be numbers in the shape {shape}: {error}") from None
        if array.shape != shape or array.dtype.kind not in "fiub":
            raise InputError(f"the actions must be numbers in the shape {shape}, not {array.dtype} in {array.shape}")
        self.actions[...] = array
        faults = self._server.ask(_native.Request.step)
        if faults:
            self._warn_of(faults)
        return faults

    def _warn_of(self, faults: list[Fault]) -> None:
        for fault in faults:
            if (kind := (fault["bot"], fault["cause"])) not in self._warned:
                self._warned.add(kind)
                warnings.warn("{bot} forfeited a round ({cause}): {detail}".format(**fault), FaultWarning, stacklevel=4)

    def save_replay(self, battle: int, path: StrPath) -> None:
        self._settle()
        name = os.fsencode(os.path.abspath(path))
        if b"\0" in name:
            raise InputError("a path cannot hold a null character")
        self._server.channel.name_replay(battle, name)
        self._server.ask(_native.Request.save_replay)

    def close(self) -> None:
        self._is_closed = True
        self._server.close()


def without_battle(fault: Fault) -> Fault:
    return {key: value for key, value in fault.items() if key != "battle"}
