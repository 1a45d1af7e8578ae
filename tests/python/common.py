"""These tests need the installed package, so tests/python/run runs them, and ctest does not."""

import os
import tempfile
import unittest
from pathlib import Path

import numpy as np

import tankyard

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parents[1]
UNRULY = HERE / "unruly.c"

# One cache for the whole run, so that each bot is compiled once.
CACHE = tempfile.TemporaryDirectory(prefix="tankyard-test-")
os.environ["XDG_CACHE_HOME"] = CACHE.name


class PackageTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="tankyard-test-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def closing(self, env):
        self.addCleanup(env.close)
        return env

    def env(self, *arguments, **options):
        return self.closing(tankyard.Env(*arguments, **options))

    def vector(self, *arguments, **options):
        return self.closing(tankyard.VectorEnv(*arguments, **options))

    def refused(self, saying, kind=tankyard.InputError):
        return self.assertRaisesRegex(kind, saying)


def random_layers(controls, seed=1):
    """A network that drives about and shoots, to no plan."""
    space = controls.action_space()
    outputs = {"continuous": lambda: space.shape[0], "discrete": lambda: space.n,
               "multi_discrete": lambda: space.nvec.sum()}[controls.actions]()
    sizes = [len(controls.observation_names), 12, 9, outputs]
    random = np.random.default_rng(seed)
    return [(random.normal(0, 2 / inputs**0.5, (width, inputs)), random.normal(0, 0.2, width), activation)
            for inputs, width, activation in zip(sizes, sizes[1:], ("tanh", "relu", "linear"))]


def random_policy(env, seed=1):
    return tankyard.Policy(random_layers(env.controls, seed), env)


def play_episode(env, policy, seed=None):
    """Each step's (observation, reward, terminated, truncated, info)."""
    observation, _ = env.reset(seed=seed)
    steps = [env.step(policy(observation))]
    while not (steps[-1][2] or steps[-1][3]):
        steps.append(env.step(policy(steps[-1][0])))
    return steps


def play_steps(env, count, seed=1):
    """For a VectorEnv: the observations, rewards and endings of all the steps as arrays, and the faults."""
    policy = random_policy(env)
    observations, _ = env.reset(seed=seed)
    rows, faults = [], []
    for _ in range(count):
        observations, rewards, terminated, truncated, info = env.step(policy(observations))
        rows.append(np.column_stack([observations, rewards, terminated, truncated]))
        faults += [(row, fault) for row in np.flatnonzero(info.get("_faults", [])) for fault in info["faults"][row]]
    return np.array(rows), faults


def children_of(process):
    lists = Path(f"/proc/{process}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]
