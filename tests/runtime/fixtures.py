"""The zoo's bots, and the processes that an arena leaves."""

import os
import subprocess
import time
from pathlib import Path

from arena import BUILD, SOURCE, ArenaTest

FIXTURES = BUILD / "tests" / "runtime"
PLAIN = SOURCE / "tests" / "runtime" / "zoo" / "plain.c"
QUICK = ("--round-time", "0.15", "--turn-time", "1")


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def living_processes():
    """Each process's parent and name, by its id."""
    found = {}
    for pid in filter(str.isdigit, os.listdir("/proc")):
        try:
            name, _, rest = Path(f"/proc/{pid}/stat").read_text(errors="replace").partition(" (")[2].rpartition(") ")
        except OSError:
            continue
        if not rest.startswith(("Z", "X")):
            found[int(pid)] = (int(rest.split()[1]), name)
    return found


def descendants(ancestor):
    """Their names, by id."""
    processes = living_processes()
    found = {}
    while more := {p: name for p, (parent, name) in processes.items() if parent in {ancestor, *found} and p not in found}:
        found.update(more)
    return found


class ZooTest(ArenaTest):
    def zoo(self, act, **parameters):
        return f"zoo={FIXTURES}/zoo.so:" + ",".join(f"{k}={v}" for k, v in {"act": act, **parameters}.items())

    def plain(self, name, *macros):
        plugin = self.folder / f"{name}.so"
        plugin.parent.mkdir(exist_ok=True)
        subprocess.run(["cc", "-shared", "-fPIC", f"-I{SOURCE}/sdk/include", *[f"-D{m}" for m in macros], PLAIN, "-o", plugin], check=True)
        return plugin

    def assert_forfeits(self, bot, cause, saying="", *flags, turn=5):
        """It faults in three rounds, sits out the fourth, and its opponent wins them all."""
        result = self.json("battle", bot, "sitting_duck", "--rounds", 4, "--seed", 1, *flags)
        culprit, opponent = result["results"]
        faults = [(f["bot"], f["round"], f["turn"], f["cause"]) for f in culprit["faults"]]
        self.assertEqual(faults, [(culprit["name"], number, turn, cause) for number in (1, 2, 3)], culprit["faults"])
        self.assertIn(saying, culprit["faults"][0]["detail"])
        self.assertEqual((culprit["score"], culprit["firsts"], culprit["seconds"]), (0, 0, 0))
        self.assertEqual((result["rounds"], opponent["firsts"], opponent["score"], opponent["faults"]), (4, 4, 240, []))
        return result
