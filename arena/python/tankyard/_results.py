"""Battles, tournaments and replays as plain values. Keyword arguments are the flags of the commands of those names."""

import csv
import io
import json
import re
import subprocess
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ._programs import StrPath, bot_arguments, error_for, flags, program

# Even where they look like numbers.
TEXT_COLUMNS = ("tank", "other", "event", "fault", "log", "name", "text")
WHOLE_COLUMNS = ("round", "turn", "turns", "seat", "side", "place")


def battle(bots: StrPath | Iterable[StrPath], **options: Any) -> dict[str, Any]:
    """Plays one battle, and returns what `tankyard battle --json` prints. `record=FILE` writes a replay."""
    return _report("battle", bots, {"quiet": True, **options})


def tournament(bots: StrPath | Iterable[StrPath], **options: Any) -> dict[str, Any]:
    """Plays a tournament, and returns what `tankyard tournament --json` prints."""
    return _report("tournament", bots, options)


def replay(path: StrPath) -> dict[str, Any]:
    """Verifies a replay, and returns its results as battle() does."""
    return _report("replay", path, {})


def replay_table(path: StrPath, per: Literal["turn", "round", "event"] = "turn") -> dict[str, NDArray[Any]]:
    """A replay's table, as an array for each column. An empty cell is NaN, or "" in a column of text."""
    header, *rows = csv.reader(io.StringIO(_run("replay", path, {"per": per}), newline=""))
    columns = zip(*rows) if rows else [()] * len(header)
    return {name: _column(name, cells) for name, cells in zip(header, columns)}


def _column(name: str, cells: Sequence[str]) -> NDArray[Any]:
    if name == "alive":
        return np.array([cell == "true" for cell in cells], bool)
    if name not in TEXT_COLUMNS:
        for kind in (np.int64, np.float64) if name in WHOLE_COLUMNS else (np.float64,):
            try:
                return np.array([cell or "nan" for cell in cells], kind)
            except ValueError:
                continue
    # The CSV guards spreadsheets with an apostrophe before text that looks like a formula.
    return np.array([cell[1:] if re.match(r"'\s*[=+@-]", cell) else cell for cell in cells], str)


def _report(command: str, arguments: StrPath | Iterable[StrPath], options: Mapping[str, Any]) -> dict[str, Any]:
    report: dict[str, Any] = json.loads(_run(command, arguments, {**options, "json": True}))
    return report


def _run(command: str, arguments: StrPath | Iterable[StrPath], options: Mapping[str, Any]) -> str:
    done = subprocess.run([program("tankyard"), command, *flags(options), "--", *bot_arguments(arguments)],
                          stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode != 0:
        raise error_for(done.returncode, done.stderr)
    for warning in re.findall(r"(?m)^warning: (.*)", done.stderr):
        warnings.warn(warning, stacklevel=4)
    return done.stdout
