#!/usr/bin/env python3
"""Of the jars that play two rounds cleanly in Robocode: how many do here, and how many repeat from a seed."""

import argparse
import json
import random
import re
import subprocess
from pathlib import Path
from typing import Iterable

import reference

OPPONENT = "sample.Crazy"
JARS_FOR_EACH_ENGINE = 50
TROUBLE = re.compile(r"\b[\w.]+\.\w*(Exception|Error)\b|SYSTEM: (Preventing|Robot disabled|Could not|.*No score)")


def trouble_in(lines: Iterable[str]) -> str:
    return next((line[:200] for line in lines if TROUBLE.search(line)), "")


def in_robocode(jars: list[Path]) -> dict[str, str]:
    """By jar, what went wrong; empty if nothing did."""
    duels = reference.play(jars, [f"{jar.stem} {OPPONENT} 2" for jar in jars], reference.QUICK_FOR_SHORT_BATTLES)
    return {jar.name: trouble_in(duel.printed) if duel.scores else "not loaded" for jar, duel in zip(jars, duels)}


def here(tankyard: Path, jar: Path) -> dict[str, object]:
    """Two separate runs, so that nothing repeats only because it shares a process."""
    command = [str(tankyard), "battle", str(jar), "crazy", "--rounds", "2", "--seed", "1", "--json"]
    runs = [subprocess.run(command, capture_output=True, text=True, errors="replace") for _ in range(2)]
    if runs[0].returncode != 0:
        return {"trouble": runs[0].stderr.strip()[:200], "repeats": False}
    faults = [str(fault) for side in json.loads(runs[0].stdout)["results"] for fault in side["faults"]]
    return {
        "trouble": faults[0] if faults else trouble_in(runs[0].stderr.splitlines()),
        "repeats": runs[0].stdout == runs[1].stdout,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of jars, named as Robocode packages them")
    parser.add_argument("--sample", type=int, help="take this many at random (default: all)")
    parser.add_argument("--seed", type=int, default=1, help="of the sample")
    parser.add_argument("--tankyard", type=Path, default=Path(__file__).parents[3] / "build/tankyard")
    parser.add_argument("--keep", type=Path, required=True, help="a folder for the results so far; a later run resumes")
    options = parser.parse_args()
    jars = sorted(options.folder.glob("*.jar"))
    random.Random(options.seed).shuffle(jars)
    jars = jars[: options.sample]
    options.keep.mkdir(exist_ok=True)
    their_file, our_file = options.keep / "robocode.json", options.keep / "tankyard.json"
    theirs, ours = (json.loads(file.read_text()) if file.exists() else {} for file in (their_file, our_file))

    while waiting := [jar for jar in jars if jar.name not in theirs][:JARS_FOR_EACH_ENGINE]:
        theirs |= in_robocode(waiting)
        their_file.write_text(json.dumps(theirs, indent=1))
    clean = [jar for jar in jars if not theirs[jar.name]]
    for jar in clean:
        if jar.name not in ours:
            ours[jar.name] = here(options.tankyard, jar)
            our_file.write_text(json.dumps(ours, indent=1))
        if ours[jar.name]["trouble"] or not ours[jar.name]["repeats"]:
            print(jar.name, ours[jar.name]["trouble"] or "does not repeat", sep=": ", flush=True)
    played = sum(not ours[jar.name]["trouble"] for jar in clean)
    repeated = sum(ours[jar.name]["repeats"] for jar in clean)
    print(f"{len(jars)} jars, {len(clean)} clean in Robocode; of those, {played} are clean here and {repeated} repeat")


if __name__ == "__main__":
    main()
