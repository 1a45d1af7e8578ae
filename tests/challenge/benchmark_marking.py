"""Times the marking of a class against three goals, beside the battles alone.

    PYTHONPATH=tests/harness python3 tests/challenge/benchmark_marking.py [--entries 100] [--tries 3]

The battles alone are what doubling --battles adds. Times are CPU seconds, by medians, with the entries compiled.
"""

import argparse
import os
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path

from arena import TANKYARD

CHALLENGE = """
rounds = 10
[[goal]]
against = ["walls", "crazy"]
at_least = 60
[[goal]]
against = ["spin_bot"]
measure = "hit_rate"
at_least = 30
[[goal]]
against = [["tracker", "fire", "corners"]]
measure = "survival"
at_least = 25
"""
ENTRY = """
#include <tankyard/bot.hpp>
using namespace tankyard;
class Entry : public Bot {
    Script run() override {
        while (true) {
            co_await ahead(%d);
            co_await turn_gun(360_deg);
        }
    }
    void on_scan(const Scan&) override { fire(2); }
};
TANKYARD_BOT(Entry)
"""


def cpu_seconds(folder, *flags):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    environment = {**os.environ, "XDG_CACHE_HOME": str(folder / "cache")}
    subprocess.run(
        [TANKYARD, "challenge", "goals.toml", "class", *flags],
        cwd=folder,
        env=environment,
        check=True,
        capture_output=True,
    )
    (folder / "marks.db").unlink(missing_ok=True)
    return used() - before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=100)
    parser.add_argument("--tries", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "goals.toml").write_text(CHALLENGE)
        (folder / "class").mkdir()
        for number in range(options.entries):
            (folder / f"class/entry{number}.cpp").write_text(ENTRY % (50 + number))
        print(f"The first run, which compiles: {cpu_seconds(folder):.2f} s")
        jobs = [], ["--db", "marks.db"], ["--battles", "8"]
        tries = [[cpu_seconds(folder, *flags) for flags in jobs] for _ in range(options.tries)]
        plain, stored, doubled = map(statistics.median, zip(*tries))
        print(f"{16 * options.entries} battles alone: {doubled - plain:.2f} s")
        print(f"Marking: {plain:.2f} s, or {plain / (doubled - plain):.2f} times that; with --db, {stored:.2f} s")


if __name__ == "__main__":
    main()
