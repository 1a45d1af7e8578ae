#!/usr/bin/env python3
"""Times whole tankyard commands beside Robocode, on one core, and prints a Markdown table.

On one core both are timed in CPU time, so other work on the machine disturbs them little.
Needs a built arena, and Debian's robocode and default-jdk-headless packages.
"""

import json
import os
import resource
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
# By the number of tanks in a battle: a title and a command for each job that Robocode also plays.
BESIDE_ROBOCODE = {
    2: [
        ("300 duels, trusted", f"{DUELS} --trusted"),
        ("300 duels, sandboxed", DUELS),
        ("One duel, trusted", "battle hunter hunter --rounds 35 --trusted"),
        ("One duel, sandboxed", "battle hunter hunter --rounds 35"),
    ],
    10: [
        ("Ten-tank melee, trusted", "battle " + "hunter " * 10 + "--field 1000x1000 --rounds 1050 --trusted"),
    ],
}
OTHER_BOTS = [
    ("Round robin of the ten simple samples, sandboxed", f"tournament {SIMPLE} --battles 2 --jobs 1"),
    ("`compare`, sandboxed", "compare hunter hunter --against walls crazy spin_bot tracker --battles 40 --jobs 1"),
]


def robocode(tanks: int) -> tuple[float, float]:
    """Rounds and turns a second."""
    command = ["bash", str(HERE / "robocode" / "robocode-bench"), str(tanks), "9" if tanks == 2 else "3"]
    run = json.loads(subprocess.check_output(command, env={**os.environ, "CORES": CORE}))
    return run["rounds_per_second"], run["turns_per_second"]


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def tankyard(arguments: str, pinned: bool = True) -> tuple[float, float]:
    """Rounds and turns a second."""
    command = ["taskset", "-c", CORE] * pinned + [str(TANKYARD), *arguments.split(), "--seed", "1", "--json"]
    clock = children_cpu_seconds if pinned else time.perf_counter
    start = clock()
    output = subprocess.check_output(command)
    seconds = clock() - start
    result = json.loads(output)
    return (35 * result["battles"] if "battles" in result else result["rounds"]) / seconds, result["turns"] / seconds


def best(arguments: str, pinned: bool = True) -> tuple[float, float]:
    return max(tankyard(arguments, pinned) for _ in range(TRIES))


def print_row(title: str, runs: list[tuple[float, float]], peer: list[tuple[float, float]]) -> None:
    (rounds, turns), (peer_rounds, peer_turns) = max(runs), max(peer)
    print(f"| {title} | {rounds:,.1f} | {min(runs)[0]:,.1f} | {turns:,.0f} "
          f"| {turns / peer_turns:.1f} | {rounds / peer_rounds:.1f} |", flush=True)


def main() -> None:
    if not Path("/usr/share/java/robocode.jar").exists():
        sys.exit("Robocode is missing: sudo apt-get install robocode default-jdk-headless")
    print("| Job | Rounds/s | in the slowest run | Turns/s | Times Robocode, by turns | by rounds |")
    print("|---|--:|--:|--:|--:|--:|")
    for tanks, jobs in BESIDE_ROBOCODE.items():
        # The two take turns, so that a slow spell of the machine falls on both.
        tries = [[robocode(tanks), *(tankyard(arguments) for _, arguments in jobs)] for _ in range(TRIES)]
        peer, *ours = zip(*tries)
        print_row(f"Robocode, {tanks} tanks", peer, peer)
        for (title, _), runs in zip(jobs, ours):
            print_row(title, runs, peer)
    print()
    for title, arguments in OTHER_BOTS:
        print("{}: {:,.0f} rounds/s, {:,.0f} turns/s".format(title, *best(arguments)), flush=True)
    if len(os.sched_getaffinity(0)) > 1:
        for title, arguments in (("trusted", f"{DUELS} --trusted"), ("sandboxed", DUELS)):
            one, two = (best(arguments.replace("--jobs 1", f"--jobs {jobs}"), pinned=False)[0] for jobs in (1, 2))
            print(f"Two jobs, {title}: {two / one:.2f} times one")
        print(f"A one-round battle: {1000 / best('battle walls spin_bot --rounds 1', pinned=False)[0]:.0f} ms")


if __name__ == "__main__":
    main()
