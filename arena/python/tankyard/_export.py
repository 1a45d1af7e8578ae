import os
from pathlib import Path
from typing import Any

from ._controls import native_controls
from ._errors import InputError
from ._policy import Policy
from ._programs import StrPath

FIRST_LINE = "// Written by tankyard.export(), which replaces this file for as long as this line is here.\n"

SOURCE = FIRST_LINE + """\
#include <tankyard/learn/policy_bot.hpp>

using namespace tankyard::learn;

constexpr Controls controls{{.version = {version},
                            .actions = Actions::{0.actions},
                            .radar = Radar::{0.radar},
                            .gun = Gun::{0.gun},
                            .repeat = {0.repeat},
                            .enemies = {0.enemies}}};

class Learner : public PolicyBot {{
public:
    Learner() : PolicyBot(controls) {{}}
}};

TANKYARD_BOT(Learner)
"""


def export(model: Any, env: Any, folder: StrPath) -> Path:
    """Writes a bot that plays as Policy(model, env) does, and returns its folder, which is a BOT argument.

    The folder NAME gets NAME.cpp and NAME.data/network.txt. It may hold an earlier export, but no other bot.
    """
    policy = model if isinstance(model, Policy) else Policy(model, env)
    path = Path(folder)
    name = path.resolve().name
    source = path / f"{name}.cpp"
    if source.exists():
        if not source.read_bytes().startswith(FIRST_LINE.encode()):
            raise InputError(f"{str(source)!r} is not an earlier export, and would be lost; name another folder")
    elif path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise InputError(f"{str(path)!r} is in use; name a new or an empty folder")
    (path / f"{name}.data").mkdir(parents=True, exist_ok=True)
    _replace(source, SOURCE.format(policy.controls, version=native_controls(policy.controls).version))
    _replace(path / f"{name}.data" / "network.txt", policy.network_text)
    return path


def _replace(path: Path, text: str) -> None:
    """In one step, so that a failure leaves the last export whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(text)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
