import enum

import numpy as np
from numpy.typing import NDArray

SCORE_PARTS: list[str]
OWN_FEATURES: list[str]
ENEMY_FEATURES: list[str]


def memory_file() -> int: ...


class Actions(enum.Enum):
    continuous = 0
    discrete = 1
    multi_discrete = 2


class Radar(enum.Enum):
    manual = 0
    automatic = 1


class Gun(enum.Enum):
    manual = 0
    track = 1
    automatic = 2


class Request(enum.Enum):
    start = 0
    step = 1
    reset = 2
    save_replay = 3


class Controls:
    version: int
    levels: list[tuple[str, int]]
    def __init__(self, actions: Actions, radar: Radar, gun: Gun, repeat: int, enemies: int, /) -> None: ...


class Channel:
    threads: int
    resets: NDArray[np.uint8]
    reset_seeds: NDArray[np.uint64]
    actions: NDArray[np.float32]
    observations: NDArray[np.float32]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    score: NDArray[np.float64]
    enemy_score: NDArray[np.float64]
    seed: NDArray[np.uint64]
    round: NDArray[np.int32]
    turn: NDArray[np.int32]
    opponents: NDArray[np.int32]
    place: NDArray[np.int32]
    hash: NDArray[np.uint64]
    def __init__(self, file: int, battles: int, seats: int, opponents: int, controls: Controls, /) -> None: ...
    def ask(self, request: Request, /) -> bool: ...
    def wait(self) -> bool: ...
    def take_has_messages(self) -> bool: ...
    def name_replay(self, battle: int, path: bytes, /) -> None: ...


class Policy:
    def __init__(self, network: str, controls: Controls, /) -> None: ...
    def choose(self, observations: NDArray[np.float32], actions: NDArray[np.float32], /) -> None: ...
