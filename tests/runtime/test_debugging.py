"""The recipes of docs/sandbox.md: gdb, a profiler and AddressSanitizer."""

import re
import subprocess
import unittest
from pathlib import Path

from arena import TANKYARD
from fixtures import PLAIN, ZooTest


class Debugging(ZooTest):
    def test_a_breakpoint_is_not_timed_out(self):
        self.write("bot.c", PLAIN.read_text())
        steps = ["set breakpoint pending on", "break bot.c:turn", "run", "print seen->round", "shell sleep 0.5", "delete", "continue"]
        done = subprocess.run(
            ["gdb", "-batch", "-nx", *[f"-ex={step}" for step in steps], "--args", TANKYARD, "battle", "bot.c", "fire", "--trusted", "--round-time", "0.2"],
            cwd=self.folder, env={**self.env, "ASAN_OPTIONS": "detect_leaks=0"}, capture_output=True, text=True, timeout=300)
        self.assertIn("$1 = 1", done.stdout, done.stderr)
        self.assertIn("10 rounds", done.stdout)
        self.assertNotIn("Faults", done.stdout)

    def test_a_profiler_finds_the_bots_code_in_a_file_that_stays(self):
        self.write("bot.c", '#include <stdio.h>\n#define ALSO if (seen->turn == 1) { char line[999]; '
                   'FILE* maps = fopen("/proc/self/maps", "r"); while (fgets(line, 999, maps)) if (strstr(line, "profiled")) printf("%s", line); }\n' + PLAIN.read_text())
        battle = ("battle", "bot.c", "fire", "--rounds", 1, "--seed", 1)
        self.refused(*battle, "--profile", saying="--trusted")
        done = self.tankyard(*battle, "--profile", "--trusted")
        files = set(re.findall(r"/\S*-profiled-\d+\.so", done.stderr))
        self.assertEqual([Path(file).exists() for file in files], [True, True])

    def test_address_sanitizer_reports_the_line(self):
        self.write("bot.c", "#define ALSO { volatile int few[2]; few[seen->turn] = 1; (void)few; }\n" + PLAIN.read_text())
        self.tankyard("build", "bot.c", "--sanitize")
        self.refused("battle", "bot.so", "fire", saying="--trusted")
        done = self.tankyard("battle", "bot.so", "fire", "--trusted", "--rounds", 1)
        self.assertRegex(done.stderr, r"(?s)\[bot\] .*stack-buffer-overflow.*bot\.c:\d+")
        self.assertIn("round 1, turn 2: crash", done.stdout)


if __name__ == "__main__":
    unittest.main()
