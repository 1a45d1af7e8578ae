"""Builds a user's project, outside the checkout."""

import json
import subprocess

from arena import ArenaTest


class ProjectTest(ArenaTest):
    def shell(self, *args, status=0, **env):
        """The standard output of a program that must end with `status`; its standard error if that is not 0."""
        done = subprocess.run(
            list(map(str, args)), cwd=self.folder, env={**self.env, **env}, capture_output=True, text=True, timeout=800
        )
        self.assertEqual(done.returncode, status, f"{args}\n{done.stdout}\n{done.stderr}")
        return done.stderr if status else done.stdout

    def build(self, project, *flags):
        self.shell("cmake", "-S", project, "-B", f"{project}/build", "-DCMAKE_BUILD_TYPE=Debug", *flags)
        self.shell("cmake", "--build", f"{project}/build")

    def build_and_test(self, project, *flags):
        self.build(project, *flags)
        self.assertIn("100% tests passed", self.shell("ctest", "--test-dir", f"{project}/build", "--no-tests=error"))

    def wins(self, arena, bot):
        """Checks that `bot` beats a sitting duck, and gives the battle's hash."""
        battle = json.loads(self.shell(arena, "battle", bot, "sitting_duck", "--rounds", 2, "--seed", 1, "--json"))
        self.assertEqual(battle["results"][0]["faults"], [])
        self.assertEqual(battle["results"][0]["firsts"], 2)
        return battle["hash"]
