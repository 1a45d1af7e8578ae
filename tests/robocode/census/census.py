#!/usr/bin/env python3
"""Plays each jar against the C++ sample `walls`. Those that have trouble or lose are played for longer, here and in
Robocode against sample.Walls, and are listed if they do far worse here."""

import argparse
import json
import random
import re
import subprocess
from pathlib import Path
from typing import Callable, Iterable, TypedDict

import reference

FIRST_ROUNDS, MORE_ROUNDS = 2, 5
LOSING_SHARE = 25
FAR_LESS = 25
JARS_FOR_EACH_ENGINE = 20
TROUBLE = re.compile(r"\b[\w.]+\.\w*(Exception|Error)\b|SYSTEM: (Preventing|Robot disabled|Could not|.*No score)")


class Result(TypedDict):
    trouble: str  # Empty if there was none.
    share: float
    hash: str


def trouble_in(lines: Iterable[str]) -> str:
    return next((line[:200] for line in lines if TROUBLE.search(line)), "")


def share_of(scores: list[int]) -> float:
    return 100 * scores[0] / sum(scores) if sum(scores) else 0


def in_robocode(jars: list[Path]) -> list[Result]:
    lines = [f"{jar.stem} sample.Walls {MORE_ROUNDS}" for jar in jars]
    return [
        Result(trouble=trouble_in(duel.printed) if duel.scores else "not loaded", share=share_of(duel.scores), hash="")
        for duel in reference.play(jars, lines, reference.QUICK_FOR_SHORT_BATTLES)
    ]


def here(tankyard: Path, jar: Path, rounds: int) -> Result:
    command = [str(tankyard), "battle", str(jar), "walls", "--rounds", str(rounds), "--seed", "1", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        return Result(trouble=done.stderr.strip()[-300:], share=0, hash="")
    battle = json.loads(done.stdout)
    sides = sorted(battle["results"], key=lambda side: side["name"] == "walls")
    faults = [str(fault) for side in sides for fault in side["faults"]]
    trouble = faults[0] if faults else trouble_in(done.stderr.splitlines())
    return Result(trouble=trouble, share=share_of([side["score"] for side in sides]), hash=battle["hash"])


def kept(file: Path, jars: list[Path], step: int, play: Callable[[list[Path]], list[Result]]) -> dict[str, Result]:
    """By jar. Only those that the file lacks are played, `step` at a time."""
    results: dict[str, Result] = json.loads(file.read_text()) if file.exists() else {}
    while waiting := [jar for jar in jars if jar.name not in results][:step]:
        results |= {jar.name: result for jar, result in zip(waiting, play(waiting))}
        file.write_text(json.dumps(results, indent=1))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of jars, named as Robocode packages them")
    parser.add_argument("--sample", type=int, help="take this many at random (default: all)")
    parser.add_argument("--seed", type=int, default=1, help="of the sample")
    parser.add_argument("--twice", action="store_true", help="also list those that do not repeat from a seed")
    parser.add_argument("--tankyard", type=Path, default=Path(__file__).parents[3] / "build/tankyard")
    parser.add_argument("--keep", type=Path, required=True, help="a folder for the results so far; a later run resumes")
    options = parser.parse_args()
    jars = sorted(options.folder.glob("*.jar"))
    random.Random(options.seed).shuffle(jars)
    jars = jars[: options.sample]
    options.keep.mkdir(exist_ok=True)

    def played_here(file: str, chosen: list[Path], rounds: int) -> dict[str, Result]:
        return kept(options.keep / file, chosen, 1, lambda one: [here(options.tankyard, one[0], rounds)])

    first = played_here("first.json", jars, FIRST_ROUNDS)
    suspects = [jar for jar in jars if first[jar.name]["trouble"] or first[jar.name]["share"] < LOSING_SHARE]
    theirs = kept(options.keep / "robocode.json", suspects, JARS_FOR_EACH_ENGINE, in_robocode)
    worse = 0
    for jar in suspects:
        ours, there = first[jar.name], theirs[jar.name]
        if ours["share"] < there["share"] - FAR_LESS:
            ours = played_here("longer.json", [jar], MORE_ROUNDS)[jar.name]
        if ours["share"] < there["share"] - FAR_LESS or ours["trouble"] and not there["trouble"]:
            worse += 1
            print(f"{jar.name}: {ours['share']:.0f}% here, {there['share']:.0f}% there. {ours['trouble']}", flush=True)
    print(f"{len(jars)} jars; {len(suspects)} had trouble or lost; {worse} did far worse than in Robocode")
    if options.twice:
        again = played_here("again.json", jars, FIRST_ROUNDS)
        print("Did not repeat:", [jar.name for jar in jars if again[jar.name]["hash"] != first[jar.name]["hash"]])


if __name__ == "__main__":
    main()
