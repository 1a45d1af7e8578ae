#!/usr/bin/env python3
"""Plays pairings.csv here, and compares the shares with those that Robocode gave and, if asked, the time."""

import argparse
import csv
import json
import math
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path

import reference

ROUNDS = 35


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def shares_here(tankyard: Path, jars: list[Path], battles: int, seed: int) -> list[float]:
    """The first robot's share of each battle's score, in per cent."""
    with tempfile.TemporaryDirectory() as folder:
        database = f"{folder}/pairing.db"
        flags = ["--rounds", ROUNDS, "--battles", battles, "--seed", seed, "--jobs", 1, "--db", database]
        subprocess.run([tankyard, "tournament", *jars, *map(str, flags)], check=True, capture_output=True)
        table = subprocess.run(
            [tankyard, "rankings", database, "--per", "battle"], check=True, capture_output=True, text=True
        ).stdout
    scores: dict[str, dict[str, float]] = {}
    for row in csv.DictReader(table.splitlines()):
        scores.setdefault(row["battle"], {})[row["name"]] = float(row["score"])
    return [100 * battle[jars[0].stem] / sum(battle.values()) for battle in scores.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="that holds the jars")
    parser.add_argument("--battles", type=int, default=10, help="for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pairings", type=Path, default=Path(__file__).with_name("pairings.csv"))
    parser.add_argument("--time-robocode", action="store_true", help="play as many battles in one Robocode too")
    parser.add_argument("--tankyard", type=Path, default=Path(__file__).parents[3] / "build/tankyard")
    options = parser.parse_args()
    rows = list(csv.DictReader(options.pairings.read_text().splitlines()))
    pairs = [[options.folder / f"{row[side]}.jar" for side in ("first", "second")] for row in rows]

    errors = []
    for row, jars in zip(rows, pairs):
        start = children_seconds()
        ours = shares_here(options.tankyard, jars, options.battles, options.seed)
        theirs, count = float(row["first_share"]), int(row["battles"])
        variance = ((count - 1) * float(row["share_sd"]) ** 2 + (len(ours) - 1) * statistics.variance(ours)) / (
            count + len(ours) - 2
        )
        errors.append((statistics.mean(ours) - theirs) / math.sqrt(variance * (1 / count + 1 / len(ours))))
        line = {
            "first": row["first"],
            "robocode": theirs,
            "here": round(statistics.mean(ours), 2),
            "t": round(errors[-1], 2),
        }
        print(json.dumps({**line, "seconds": round(children_seconds() - start, 1)}), flush=True)
    spread = math.sqrt(statistics.mean(t * t for t in errors))
    print(f"t: mean {statistics.mean(errors):.2f}, root mean square {spread:.2f}")
    print(f"CPU time here: {children_seconds():.0f} s", flush=True)
    if options.time_robocode:
        duels = [f"{first.stem} {second.stem} {ROUNDS}" for first, second in pairs for _ in range(options.battles)]
        played = reference.play([jar for jars in pairs for jar in jars], duels)
        print(f"CPU time in Robocode, without its start: {sum(duel.seconds for duel in played):.0f} s")


if __name__ == "__main__":
    main()
