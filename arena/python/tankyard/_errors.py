import operator
from typing import Any


class InputError(ValueError):
    """A bad argument: a bot that is missing or does not compile, say, or a rule out of range."""


class RenderModeError(InputError, TypeError):
    """Stable-Baselines3 asks every environment for pictures, and asks again without if it gets a TypeError."""


class ArenaError(RuntimeError):
    """The arena could not go on, for a reason that is neither the caller's nor a bot's."""


class FaultWarning(RuntimeWarning):
    """An opponent crashed or passed a limit, and so forfeited a round."""


def whole_number(name: str, value: Any, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        number = least - 1
    if not least <= number <= most or isinstance(value, bool):
        raise InputError(f"{name} must be a whole number from {least:,} to {most:,}, not {value!r}")
    return number
