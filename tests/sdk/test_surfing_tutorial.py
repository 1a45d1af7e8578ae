"""Follows docs/wave-surfing.md as a reader would: its first listing, and then each change."""

import os
import re
import subprocess
import unittest

from arena import SOURCE, ArenaTest

PAGE = (SOURCE / "docs" / "wave-surfing.md").read_text()
COMPILE = (os.environ.get("CXX", "c++"), "-std=c++20", "-Wall", "-Wextra", "-Werror", f"-I{SOURCE / 'sdk' / 'include'}")


class Tutorial(ArenaTest):
    def changed(self, code, diff):
        for hunk in diff.split("@@\n"):
            lines = hunk.splitlines()
            old, new = ("".join(f"{line[1:]}\n" for line in lines if line[:1] != sign) for sign in "+-")
            self.assertEqual(code.count(old), 1, old)
            code = code.replace(old, new)
        return code

    def test_each_step_fights_and_the_last_is_the_sample(self):
        steps = re.findall(r"^```cpp\n(.*?)^```", PAGE, re.M | re.S)
        for diff in re.findall(r"^```diff\n(.*?)^```", PAGE, re.M | re.S):
            steps.append(self.changed(steps[-1], diff))
        self.assertEqual(steps[-1], (SOURCE / "bots" / "surfer" / "surfer.cpp").read_text())
        for number, code in enumerate(steps[:-1], 1):
            with self.subTest(step=number):
                source = self.write(f"step{number}.cpp", code)
                subprocess.run([*COMPILE, "-shared", "-fPIC", source, "-o", source.with_suffix(".so")], check=True)
                bot, _ = self.json("battle", source.with_suffix(".so"), "fire", "--rounds", 2, "--seed", 1)["results"]
                self.assertEqual((bot["faults"], bot["firsts"]), ([], 2))


if __name__ == "__main__":
    unittest.main()
