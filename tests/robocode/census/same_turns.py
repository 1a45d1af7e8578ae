#!/usr/bin/env python3
"""Plays one round from fixed starts here and in Robocode, and finds the first turn on which they differ.

It makes sense only for robots without randomness. Robocode also shuffles the order of tanks and bullets in each
turn, which can decide a collision, so play a pair that differs there again before believing it.
"""

import argparse
import csv
import math
import subprocess
import tempfile
from pathlib import Path

import reference

STARTS = [(131.5, 207.25, 33.0), (622.75, 411.5, 250.0)]
TOLERANCE = 1e-4


def turns_here(tankyard: Path, robots: Path, names: list[str]) -> list[dict[str, str]]:
    bots = [str(robots / f"{name}.jar") if (robots / f"{name}.jar").exists() else name for name in names]
    with tempfile.TemporaryDirectory() as folder:
        replay = f"{folder}/round.replay"
        starts = ",".join(map(str, STARTS))
        flags = [
            "--robots",
            str(reference.SAMPLES),
            "--rounds",
            "1",
            "--seed",
            "1",
            "--start-positions",
            starts,
            "--record",
            replay,
        ]
        subprocess.run([tankyard, "battle", *bots, *flags], check=True, capture_output=True)
        table = subprocess.run(
            [tankyard, "replay", replay, "--per", "turn"], check=True, capture_output=True, text=True
        ).stdout
    return list(csv.DictReader(table.splitlines()))


def difference(ours: list[dict[str, str]], theirs: reference.Duel) -> str:
    tanks = list(dict.fromkeys(row["tank"] for row in ours))
    expected = {(turn, tank): state for turn, tank, *state in theirs.turns}
    for row in (row for row in ours if row["turn"] != "0"):
        state = [float(row[column]) for column in ("x", "y", "energy")]
        wanted = expected.get((float(row["turn"]), tanks.index(row["tank"])))
        if wanted is None or math.dist(state, wanted) > TOLERANCE:
            return f"differs on turn {row['turn']}: {row['tank']} has x, y, energy {state}, not {wanted}"
    return f"the same for all {ours[-1]['turn']} turns"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="that holds the jars")
    parser.add_argument(
        "pairs", nargs="+", metavar="FIRST,SECOND", help="jars without .jar, or samples such as sample.Walls"
    )
    parser.add_argument("--tankyard", type=Path, default=Path(__file__).parents[3] / "build/tankyard")
    options = parser.parse_args()
    pairs = [pair.split(",") for pair in options.pairs]
    jars = [jar for pair in pairs for name in pair if (jar := options.folder / f"{name}.jar").exists()]
    starts = " ".join(map(str, sum(STARTS, ())))
    duels = reference.play(
        jars, [f"{first} {second} 1 {starts}" for first, second in pairs], reference.QUICK_FOR_SHORT_BATTLES
    )
    for pair, duel in zip(pairs, duels):
        print(*pair, difference(turns_here(options.tankyard, options.folder, pair), duel), flush=True)


if __name__ == "__main__":
    main()
