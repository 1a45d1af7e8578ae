#!/usr/bin/env python3
"""Measures a RoboRumble-sized ranking, and memory over many battles. It needs a build with the tests."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "harness"))
from arena import BUILD, TANKYARD  # noqa: E402


def measure(title, *command):
    start = time.monotonic()
    process = subprocess.Popen([*map(str, command)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{title} failed")
    wall, cpu = time.monotonic() - start, usage.ru_utime + usage.ru_stime
    print(f"{title:<48} {wall:6.1f} s {cpu:6.1f} s of CPU {usage.ru_maxrss / 1024:6.1f} MiB", flush=True)


def rumble(folder, battles, keep_html):
    subprocess.run(["cmake", "--build", BUILD, "--target", "made-up-rumble"], check=True, stdout=subprocess.DEVNULL)
    database, html = folder / "rumble.db", folder / "rumble.html"
    measure(f"Schedule and store {719_400 * battles} made-up battles", BUILD / "made-up-rumble", database, 1200, battles)
    measure("Rank 1200 entrants, with JSON and HTML", TANKYARD, "rankings", database, "--json", "--html", html)
    print(f"Database {database.stat().st_size / 1e6:.0f} MB, report {html.stat().st_size / 1e6:.1f} MB")
    if keep_html:
        shutil.copy(html, keep_html)


def memory(folder):
    bots = ["ram_fire", "tracker", "hunter", "spin_bot", "fire"]
    for battles in (10_000, 100_000):
        measure(f"Play and store {battles} one-round battles", TANKYARD, "tournament", *bots, "--rounds", 1,
                "--battles", battles // 10, "--seed", 1, "--trusted", "--db", folder / f"{battles}.db")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["rumble", "memory"])
    parser.add_argument("--battles", type=int, default=1, help="for each of the rumble's pairs")
    parser.add_argument("--html", help="keep the rumble's report here")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="tankyard-scale-") as folder:
        if options.only != "memory":
            rumble(Path(folder), options.battles, options.html)
        if options.only != "rumble":
            memory(Path(folder))


if __name__ == "__main__":
    main()
