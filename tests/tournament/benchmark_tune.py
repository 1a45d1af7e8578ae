"""How much of a detuned bot's lost APS `tankyard tune` wins back, beside Optuna's default on the same budget.

    PYTHONPATH=tests/harness python3 tests/tournament/benchmark_tune.py [--runs N] [--optuna BATTLES_PER_TRIAL...]

Every result is scored on the same fresh battles, which no search has seen.
"""

import argparse
import collections
import json
import statistics
import subprocess

from arena import BUILD, TANKYARD

BOT = BUILD / "tests" / "tournament" / "dials.so"
DETUNED = {"power": 0.6, "range": 520, "lead": 0.2, "skew": 7, "reverse": 0.35}
OPPONENTS = ["walls", "spin_bot"]
BUDGET = 2000
SCORING_BATTLES = 1000
SCORING_SEED = 999_999_999


def run(*args):
    words = [TANKYARD, *args, "--rounds", 3, "--trusted", "--jobs", 1, "--json"]
    return json.loads(subprocess.run(list(map(str, words)), check=True, capture_output=True).stdout)


def with_values(values):
    return f"dials={BOT}:" + ",".join(f"{name}={value}" for name, value in values.items())


def aps(values, battles, seed):
    table = run("tournament", with_values(values), *OPPONENTS, "--format", "gauntlet",
                "--battles", battles // len(OPPONENTS), "--seed", seed)
    return next(row["aps"] for row in table["standings"] if row["name"] == "dials")


def tune(seed, budget=BUDGET):
    return run("tune", with_values(DETUNED), "--against", *OPPONENTS, "--parameters", ",".join(DETUNED),
               "--battles", budget, "--seed", seed)["parameters"]


def optuna_search(seed, battles_per_trial):
    """The whole budget goes to the search, and every trial has the same seeds."""
    import optuna

    checked = subprocess.run([TANKYARD, "check", BOT, "--json"], check=True, capture_output=True)
    declared = [each for each in json.loads(checked.stdout)["parameters"] if each["name"] in DETUNED]

    def objective(trial):
        suggest = {"integer": trial.suggest_int, "number": trial.suggest_float, "angle": trial.suggest_float}
        values = {each["name"]: suggest[each["type"]](each["name"], each["min"], each["max"]) for each in declared}
        return aps(values, battles_per_trial, seed)

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    study.enqueue_trial(DETUNED)
    study.optimize(objective, n_trials=BUDGET // battles_per_trial)
    return study.best_params


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--optuna", type=int, nargs="*", default=[])
    options = parser.parse_args()

    def score(name, values):
        result = aps(values, SCORING_BATTLES, SCORING_SEED)
        print(f"{name}: {result:.2f} with {values}", flush=True)
        return result

    start = score("detuned", DETUNED)
    scores = collections.defaultdict(list)
    for seed in range(1, options.runs + 1):
        scores["tune"].append(score("tune", tune(seed)))
        for size in options.optuna:
            name = f"Optuna, {size} battles a trial"
            scores[name].append(score(name, optuna_search(seed, size)))
    reference = score("three times the budget", tune(0, 3 * BUDGET))
    best = max(reference, *map(max, scores.values()))
    print(f"\nOf the {best - start:.2f} points between the detuned bot and the best found:")
    for name, results in scores.items():
        shares = [100 * (result - start) / (best - start) for result in results]
        print(f"{name}: {statistics.mean(shares):.1f}% on average, and {min(shares):.1f}% at worst")


if __name__ == "__main__":
    main()
