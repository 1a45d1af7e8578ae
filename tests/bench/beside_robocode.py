#!/usr/bin/env python3
"""Times whole tankyard commands beside Robocode, on one core, and prints a Markdown table.

Needs a built arena, a quiet machine, and Debian's robocode and default-jdk-headless packages.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
TANKYARD = Path(os.environ.get("TANKYARD_BUILD_DIR", HERE.parents[1] / "build")) / "tankyard"
CORE = str(min(os.sched_getaffinity(0)))
TRIES = 3

DUELS = "tournament hunter hunter --battles 300 --jobs 1"
SIMPLE = "sitting_duck my_first_robot walls corners fire crazy spin_bot tracker ram_fire hunter"
# Each is a title, the number of tanks in a battle, and a command.
JOBS = [
    ("300 duels, trusted", 2, f"{DUELS} --trusted"),
    ("300 duels, sandboxed", 2, DUELS),
    ("Round robin of the ten simple samples, sandboxed", 2, f"tournament {SIMPLE} --battles 2 --jobs 1"),
    ("`compare`, sandboxed", 2, "compare hunter hunter --against walls crazy spin_bot tracker --battles 40 --jobs 1"),
    ("Ten-tank melee, trusted", 10, "battle " + "hunter " * 10 + "--field 1000x1000 --rounds 1050 --trusted"),
    ("One sandboxed battle", 2, "battle hunter hunter --rounds 35"),
]


def robocode(tanks: int) -> dict[str, float]:
    command = ["bash", str(HERE / "robocode" / "robocode-bench"), str(tanks), "3" if tanks == 2 else "1"]
    runs = [json.loads(subprocess.check_output(command, env={**os.environ, "CORES": CORE})) for _ in range(TRIES)]
    return max(runs, key=lambda run: run["rounds_per_second"])


def timed(arguments: str, pinned: bool = True) -> tuple[float, dict[str, float]]:
    """The best time in seconds, and the command's JSON."""
    command = ["taskset", "-c", CORE] * pinned + [str(TANKYARD), *arguments.split(), "--seed", "1", "--json"]
    times = []
    for _ in range(TRIES):
        start = time.perf_counter()
        output = subprocess.check_output(command)
        times.append(time.perf_counter() - start)
    return min(times), json.loads(output)


def main() -> None:
    if not Path("/usr/share/java/robocode.jar").exists():
        sys.exit("Robocode is missing: sudo apt-get install robocode default-jdk-headless")
    peers = {tanks: robocode(tanks) for tanks in (2, 10)}
    print("| Job | Rounds/s | Turns/s | Times Robocode, by rounds | by turns |\n|---|--:|--:|--:|--:|")
    for tanks, peer in peers.items():
        print(f"| Robocode, {tanks} tanks | {peer['rounds_per_second']:.2f} | {peer['turns_per_second']:,} | | |")
    for title, tanks, arguments in JOBS:
        seconds, result = timed(arguments)
        rounds = (35 * result["battles"] if "battles" in result else result["rounds"]) / seconds
        turns = result["turns"] / seconds
        ratios = rounds / peers[tanks]["rounds_per_second"], turns / peers[tanks]["turns_per_second"]
        print(f"| {title} | {rounds:,.0f} | {turns:,.0f} | {ratios[0]:.0f} | {ratios[1]:.0f} |", flush=True)
    print()
    for title, arguments in (("trusted", f"{DUELS} --trusted"), ("sandboxed", DUELS)):
        one, two = (timed(arguments.replace("--jobs 1", f"--jobs {jobs}"), pinned=False)[0] for jobs in (1, 2))
        print(f"Two jobs, {title}: {one / two:.2f} times one")
    print(f"A one-round battle: {1000 * timed('battle walls spin_bot --rounds 1', pinned=False)[0]:.0f} ms")


if __name__ == "__main__":
    main()
