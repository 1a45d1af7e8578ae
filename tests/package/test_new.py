"""`tankyard new`, from a build folder."""

import unittest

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
        self.assertEqual(names, {"ann-2.cpp", "ann-2_test.cpp", "CMakeLists.txt", ".gitignore"})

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
