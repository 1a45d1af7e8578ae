#!/usr/bin/env python3
"""Prints a bot's share of 35-round duels against each opponent, and the mean of those, with 95% intervals.

A duel with a leading robot takes minutes, so with one seed the intervals come from its rounds. That leaves out luck
that lasts for a whole duel. With more seeds, the mean's interval comes from the duels."""

import argparse
import csv
import math
import shlex
import statistics
import subprocess
import tempfile
from pathlib import Path

Round = tuple[float, float]


def rounds_of(options: argparse.Namespace, opponent: str, seed: int) -> list[Round]:
    """Both scores in each round of a duel, which is played unless it has been kept."""
    kept = options.keep / f"{Path(options.bot).name} {Path(opponent).name} {seed} {options.flags}.csv"
    if not kept.exists():
        with tempfile.NamedTemporaryFile(suffix=".replay") as replay:
            flags = ["--rounds", "35", "--seed", str(seed), "--quiet", "--record", replay.name]
            battle = [options.tankyard, "battle", options.bot, opponent, *flags, *shlex.split(options.flags)]
            subprocess.run(battle, check=True, stdout=subprocess.DEVNULL)
            kept.write_bytes(subprocess.check_output([options.tankyard, "replay", replay.name, "--per", "round"]))
    rows = list(csv.DictReader(kept.read_text().splitlines()))
    if any(row["fault"] for row in rows):
        raise SystemExit(f"A fault spoils the duel in '{kept}'.")
    return [(float(mine["score"]), float(its["score"])) for mine, its in zip(rows[::2], rows[1::2])]


def share_and_variance(rounds: list[Round]) -> tuple[float, float]:
    """In per cent. The variance is that of a ratio of sums, to first order."""
    total = sum(mine + its for mine, its in rounds)
    share = sum(mine for mine, _ in rounds) / total
    spread = statistics.variance(mine - share * (mine + its) for mine, its in rounds)
    return 100 * share, 100**2 * spread * len(rounds) / total**2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponents", nargs="+")
    parser.add_argument("--bot", default="champion")
    parser.add_argument("--seeds", type=int, nargs="+", default=[7001])
    parser.add_argument("--flags", default="", help="more flags for `tankyard battle`, as one argument")
    parser.add_argument("--keep", type=Path, required=True, help="a folder for the results; empty it after a change")
    parser.add_argument("--tankyard", default=Path(__file__).parents[2] / "build" / "tankyard")
    options = parser.parse_args()
    options.keep.mkdir(parents=True, exist_ok=True)

    shares, variances = [], []
    # A seed decides the starting places, so each opponent has its own, or their luck would not average out.
    for offset, opponent in enumerate(options.opponents):
        duels = [rounds_of(options, opponent, seed + offset) for seed in options.seeds]
        each = [share_and_variance(duel)[0] for duel in duels]
        share = statistics.mean(each)
        _, variance = share_and_variance([one for duel in duels for one in duel])
        shares.append(share)
        variances.append(statistics.variance(each) / len(each) if len(each) > 1 else variance)
        print(f"{share:5.1f} ± {1.96 * math.sqrt(variance):3.1f}  {Path(opponent).name}", flush=True)
    margin = 1.96 * math.sqrt(sum(variances)) / len(shares)
    print(f"{statistics.mean(shares):5.1f} ± {margin:3.1f}  the mean of {len(shares)}")


if __name__ == "__main__":
    main()
