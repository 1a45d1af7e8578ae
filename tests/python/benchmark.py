"""VectorEnv's turns a second beside the arena's own, on one core and on two. Run it on an idle machine."""

import json
import os
import subprocess
import sys
import time

import tankyard

BATTLES = 256
TRIES = 3
# Long enough for several rounds of each battle.
WARM_UP_STEPS, STEPS = 1000, 6000


def arena():
    command = [sys.executable, "-m", "tankyard", "bench", "duel-trusted", "--json"]
    return json.loads(subprocess.check_output(command))["workloads"][0]["turns_per_second"]


def environment(threads, **options):
    env = tankyard.VectorEnv(BATTLES, ["hunter"], threads=threads, **options)
    env.reset(seed=1)
    env.action_space.seed(1)
    # Drawn beforehand, since that is slower than a step. Each holds for eight turns, so that the tanks get about.
    actions = [action for _ in range(125) for action in [env.action_space.sample()] * 8]
    for step in range(WARM_UP_STEPS):
        env.step(actions[step % len(actions)])
    resets = 0
    start = time.perf_counter()
    for step in range(STEPS):
        resets += env.step(actions[step % len(actions)])[2].tobytes().count(1)
    seconds = time.perf_counter() - start
    env.close()
    # The step after an episode's end plays no turn.
    return (BATTLES * STEPS - resets) / seconds


JOBS = {
    "The arena's trusted duels, one core": (1, arena),
    "Trusted, one core": (1, lambda: environment(1, trusted=True)),
    "Trusted, two cores": (2, lambda: environment(2, trusted=True)),
    "Trusted, automatic radar and gun, one core": (
        1, lambda: environment(1, trusted=True, radar="automatic", gun="automatic")),
    "Sandboxed, one core": (1, lambda: environment(1)),
}


def main():
    cores = sorted(os.sched_getaffinity(0))
    jobs = {title: job for title, job in JOBS.items() if job[0] <= len(cores)}
    runs = {title: [] for title in jobs}
    for _ in range(TRIES):
        for title, (core_count, measure) in jobs.items():
            os.sched_setaffinity(0, cores[:core_count])
            runs[title].append(measure())
    reference = max(next(iter(runs.values())))
    print("| Job | Turns/s, best | Slowest | Times the arena |\n|---|--:|--:|--:|")
    for title, speeds in runs.items():
        print(f"| {title} | {max(speeds):,.0f} | {min(speeds):,.0f} | {max(speeds) / reference:.2f} |")


if __name__ == "__main__":
    main()
