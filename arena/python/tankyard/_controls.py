import math
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from gymnasium import spaces

from . import _native
from ._errors import InputError, whole_number

Actions = Literal["continuous", "discrete", "multi_discrete"]
Radar = Literal["manual", "automatic"]
Gun = Literal["manual", "track", "automatic"]

MAX_ENEMIES = 32


@dataclass(frozen=True)
class Controls:
    """What a learner sees and steers. An environment's `controls` go into the bot that is exported from it."""

    actions: Actions = "continuous"
    radar: Radar = "manual"
    gun: Gun = "manual"
    repeat: int = 1
    enemies: int = 1

    def __post_init__(self) -> None:
        for name, kinds in (("actions", _native.Actions), ("radar", _native.Radar), ("gun", _native.Gun)):
            names = list(kinds.__members__)
            if getattr(self, name) not in names:
                raise InputError(f"{name} must be one of {', '.join(map(repr, names))}; not {getattr(self, name)!r}")
        whole_number("repeat", self.repeat, 1, 100)
        whole_number("enemies", self.enemies, 1, MAX_ENEMIES)

    @property
    def observation_names(self) -> list[str]:
        """A name for each value of an observation, as in "energy" and "enemy0_distance"."""
        return _native.OWN_FEATURES + [
            f"enemy{index}_{name}" for index in range(self.enemies) for name in _native.ENEMY_FEATURES
        ]

    @property
    def action_names(self) -> list[str]:
        """The controls that an action sets, in order."""
        return [name for name, _ in native_controls(self).levels]

    def observation_space(self) -> spaces.Box:
        return spaces.Box(-1, 1, (len(self.observation_names),), np.float32)

    def action_space(self) -> spaces.Space[Any]:
        levels = [count for _, count in native_controls(self).levels]
        if self.actions == "discrete":
            return spaces.Discrete(math.prod(levels))
        if self.actions == "multi_discrete":
            return spaces.MultiDiscrete(levels)
        return spaces.Box(-1, 1, (len(levels),), np.float32)


def native_controls(controls: Controls) -> _native.Controls:
    return _native.Controls(
        _native.Actions[controls.actions], _native.Radar[controls.radar], _native.Gun[controls.gun],
        int(controls.repeat), int(controls.enemies))
