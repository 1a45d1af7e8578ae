"""Each mission's starter fails and its solution passes, on several seeds."""

import os
import re
import shutil
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from arena import SOURCE, ArenaTest

SEEDS = (1, 2, 3)
COMPILER = shutil.which("clang++-19") or os.environ.get("CXX", "c++")
# Unoptimised and from one precompiled header, all of them take as long as six would in the arena.
COMPILE = COMPILER, "-std=c++20", "-fPIC", "-ffp-contract=off", "-fvisibility=hidden", f"-I{SOURCE / 'sdk/include'}"
HEADERS = "bot driving factor_chances gunnery orbiter radar".split()


class Missions(ArenaTest):
    def compiled(self, source):
        if source.suffix == ".xml":
            return source
        plugin = self.folder / source.parent.name / f"{source.stem}.so"
        plugin.parent.mkdir(exist_ok=True)
        flags = "-Wall", "-Wextra", "-Werror", "-include", self.folder / "sdk.hpp", "-shared"
        subprocess.run([*COMPILE, *flags, source, "-o", plugin], check=True)
        return plugin

    def test_starters_fail_and_solutions_pass(self):
        missions = self.json("learn", "--list")["missions"]
        self.assertEqual(len(missions), len(list(SOURCE.glob("docs/missions/*/lesson.md"))))
        header = self.write("sdk.hpp", "".join(f"#include <tankyard/{name}.hpp>\n" for name in HEADERS))
        quicker = ["-fpch-instantiate-templates"] if "clang" in COMPILER else []
        subprocess.run([*COMPILE, *quicker, "-x", "c++-header", header, "-o", f"{header}.gch"], check=True)
        sources = [Path(mission[role]) for mission in missions for role in ("starter", "solution")]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            plugins = dict(zip(sources, pool.map(self.compiled, sources)))
        for mission in missions:
            bots = [plugins[Path(mission[role])] for role in ("starter", "solution")]
            for seed in SEEDS:
                with self.subTest(mission["name"], seed=seed):
                    marks = self.json("challenge", mission["name"], *bots, "--seed", seed, "--trusted")["candidates"]
                    verdicts = {candidate["name"]: candidate["passed"] for candidate in marks}
                    values = {one["name"]: [goal["value"] for goal in one["goals"]] for one in marks}
                    self.assertEqual(verdicts, {"starter": False, "solution": True}, values)

    def test_no_fixed_lead_passes_for_linear_aim(self):
        guess = (SOURCE / "docs/missions/07-linear-aim/starter.cpp").read_text()
        guess = guess.replace("return future;", "return future + enemy.velocity() * lead;")
        guess = guess.replace("power = 1;", 'power = 1, lead = parameter("lead", 0, 0, 100);')
        bots = [f"{self.write('guess.cpp', guess)}:lead={turns}" for turns in (20, 22, 40)]
        marks = self.json("challenge", "07-linear-aim", *bots, "--trusted")["candidates"]
        self.assertEqual([candidate["passed"] for candidate in marks], [False] * 3)
        self.assertTrue(any(candidate["points"] == 2 for candidate in marks))

    def test_each_source_includes_what_it_uses(self):
        """The precompiled header would hide a missing #include."""
        needs = {"lock_radar": "radar", "sweep_radar": "radar", "shoot_circular": "gunnery", "drive": "driving",
                 "drive_to": "driving", "drive_around": "driving", "Orbiter": "orbiter",
                 "FactorChances": "factor_chances"}
        for source in SOURCE.glob("docs/missions/*/*.cpp"):
            text = source.read_text()
            words = set(re.findall(r"\w+", re.sub("//.*", "", text)))
            for name in needs.keys() & words:
                self.assertIn(f"#include <tankyard/{needs[name]}.hpp>", text, source)


if __name__ == "__main__":
    unittest.main()
