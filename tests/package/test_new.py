"""`tankyard new`, from a build folder."""

import json
import re
import shutil
import unittest
from pathlib import Path

from arena import TANKYARD
from project import ProjectTest


class NewTest(ProjectTest):
    def test_the_project_builds_passes_its_test_and_fights(self):
        self.assertIn("tankyard battle ./my_bot walls", self.tankyard("new", "my_bot").stdout)
        self.build_and_test("my_bot")
        self.assertEqual(self.wins(TANKYARD, "my_bot"), self.wins(TANKYARD, "my_bot/build/my_bot.so"))

    def test_a_path_names_the_bot_by_its_last_part(self):
        self.assertIn("'./my class/ann-2'", self.tankyard("new", "my class/ann-2/").stdout)
        names = {file.name for file in (self.folder / "my class/ann-2").iterdir()}
        editors = {"compile_flags.txt", ".vscode"}
        self.assertEqual(names, {"ann-2.cpp", "ann-2_test.cpp", "CMakeLists.txt", ".gitignore", *editors})

    def test_a_tree_and_a_team_win_the_battle_that_is_suggested(self):
        for kind in "tree", "team":
            advice = self.tankyard("new", f"my_{kind}", f"--{kind}").stdout
            fight = re.search(r"tankyard (battle .*) --watch", advice)[1].split()
            mine, theirs = self.json(*fight, "--seed", 1)["results"]
            self.assertGreater(mine["score"], theirs["score"], kind)
        self.refused("new", "both", "--tree", "--team", saying="not both")

    @unittest.skipUnless(shutil.which("clangd-19"), "clangd is not installed")
    def test_an_editor_finds_no_error_before_anything_is_built(self):
        self.tankyard("new", "my_bot")
        self.shell("clangd-19", f"--check={self.folder}/my_bot/my_bot.cpp", "--check-locations=false")
        [settings] = json.loads((self.folder / "my_bot/.vscode/c_cpp_properties.json").read_text())["configurations"]
        self.assertTrue(Path(settings["includePath"][-1], "tankyard/bot.hpp").is_file())

    def test_nothing_is_overwritten(self):
        mine = self.write("my_bot/my_bot.cpp", "a week's work")
        self.refused("new", "my_bot", saying="exists already")
        self.refused("new", "my_bot/my_bot.cpp/deeper", saying="cannot make")
        self.assertEqual(mine.read_text(), "a week's work")

    def test_names_that_would_not_build_are_refused(self):
        for name in ["", ".", "..", "my bot", "bot.cpp", "a+b", "a:b", "é", "x" * 101]:
            self.refused("new", name, saying="as in my_bot")
        self.refused("new", "test", saying="try test_bot")
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
