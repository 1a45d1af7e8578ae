"""The arena's programs, which the package carries, and the way from keyword arguments to their flags."""

import os
import re
import signal
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from . import _native
from ._errors import ArenaError, InputError

StrPath = str | os.PathLike[str]

# Each is a flag that may be given several times.
REPEATED = ("include", "library")


def program(name: str) -> Path:
    return Path(_native.__file__).with_name("_arena") / "bin" / name


def bot_arguments(bots: StrPath | Iterable[StrPath]) -> list[str]:
    return [os.fspath(bot) for bot in ([bots] if isinstance(bots, (str, os.PathLike)) else bots)]


def flags(options: Mapping[str, Any]) -> list[str]:
    """`gun_cooling=0.2` is `--gun-cooling=0.2` and `trusted=True` is `--trusted`. False and None are left out."""
    words = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            words.append(flag)
        elif value is not None and value is not False:
            values = bot_arguments(value) if name in REPEATED else [_flag_value(name, value)]
            words += [f"{flag}={text}" for text in values]
    return words


def _flag_value(name: str, value: Any) -> str:
    if isinstance(value, (str, os.PathLike)):
        return os.fsdecode(value)
    try:
        if name == "field":
            return "x".join(map(str, value))
        if name == "start_positions":
            return ",".join(f"({','.join('?' if part is None else str(part) for part in start)})" for start in value)
    except TypeError:
        example = "(800, 600)" if name == "field" else "[(100, 100, 90), (400, 300, None)]"
        raise InputError(f"{name} must look like {example}, not {value!r}") from None
    return str(value)


def error_for(status: int, log: str) -> Exception:
    """For a program that ended with this status, and wrote `log` to its standard error."""
    if status < 0:
        return ArenaError(f"the arena's process was ended by signal {-status} ({signal.strsignal(-status)})")
    # Progress and warnings come before the error, and a compiler's own "error:" within it.
    found = re.search(r"(?ms)^error: (.*)", log)
    message = _with_keywords((found[1] if found else log).strip()) or f"the arena ended with status {status}"
    return InputError(message) if status == 2 else ArenaError(message)


def _with_keywords(message: str) -> str:
    message = re.sub(r";? `tankyard env --help` lists them", "", message).replace(" has no flag ", " has no keyword ")
    return re.sub(r"(?<![^\s'])--(?!help)([a-z][a-z-]*)", lambda flag: flag[1].replace("-", "_"), message)
