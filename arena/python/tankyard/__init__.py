"""Learn a bot for the Tankyard tank arena, and ship it as a plugin. The manual is docs/python.md."""

import gymnasium

from ._controls import Controls
from ._env import Env
from ._errors import ArenaError, FaultWarning, InputError
from ._export import export
from ._policy import Policy
from ._results import battle, replay, replay_table, tournament
from ._session import SCORE_PARTS
from ._vector_env import VectorEnv

__all__ = [
    "SCORE_PARTS", "ArenaError", "Controls", "Env", "FaultWarning", "InputError", "Policy", "VectorEnv",
    "battle", "export", "replay", "replay_table", "tournament",
]

gymnasium.register("tankyard/Battle-v1", entry_point="tankyard._env:make_env", vector_entry_point="tankyard:VectorEnv")
