#!/usr/bin/env python3
"""Times `publish` for a class of 30 and for 1,200 entrants, made of the samples. Usage: [BUILD_FOLDER] [class|crowd]"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parents[2] / "build").resolve()
SAMPLES = "surfer predictor dodger hunter tracker walls crazy spin_bot ram_fire fire corners my_first_robot".split()
# Entrants, and the flags of their tournament.
JOBS = {"class": (30, ["--stages", "4"]), "crowd": (1200, ["--stages", "3", "--rounds", "1"])}


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(name, folder):
    def tankyard(*words):
        return subprocess.run([BUILD / "tankyard", *words, "--json"], cwd=folder, check=True, stdout=subprocess.PIPE)

    count, flags = JOBS[name]
    entrants = [f"student {number}={SAMPLES[number % len(SAMPLES)]}" for number in range(count)]
    tankyard("tournament", *entrants, "--format", "swiss", "--battles", "1", "--seed", "1", "--db", "cup.db", *flags)
    start, start_cpu = time.monotonic(), cpu_seconds()
    site = json.loads(tankyard("publish", "cup.db", "site", "--private", "feedback").stdout)
    print(f"{count} entrants: {site['battles']} battles, {site['bytes'] / 1e6:.1f} MB, "
          f"{time.monotonic() - start:.1f} s, {cpu_seconds() - start_cpu:.1f} s of CPU")


for job in sys.argv[2:] or JOBS:
    with tempfile.TemporaryDirectory() as scratch:
        measure(job, scratch)
