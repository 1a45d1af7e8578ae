"""Trees as Groot2 and BehaviorTree.CPP's users save them."""

import shutil
import unittest

from arena import SOURCE, ArenaTest

DUEL = "sitting_duck", "--rounds", 1, "--seed", 1


class Groot2(ArenaTest):
    def test_a_project_plays_by_any_of_its_names(self):
        main = shutil.copytree(SOURCE / "tests/trees/groot2", self.folder / "class/project") / "main.xml"
        for text in main.read_text(), main.read_text().replace(' main_tree_to_execute="Main"', ""):
            main.write_text(text)
            for bot in "class/project", "class/project/bot.btproj", "class/project/main.xml":
                self.assertGreater(self.json("battle", bot, *DUEL)["results"][0]["stats"]["shots"], 0, bot)
            for folder in "class", "class/project":
                standings = self.json("tournament", folder, *DUEL, "--battles", 1)["standings"]
                self.assertEqual(len(standings), 2, folder)

    def test_without_its_project_the_missing_tree_is_named(self):
        shutil.copy(SOURCE / "tests/trees/groot2/main.xml", self.folder)
        self.refused("battle", "main.xml", *DUEL, saying="no tree with the ID 'Shoot'")

    def test_a_text_may_be_in_double_quotes(self):
        nodes = """<Script code='mood := "it&apos;s wary"'/><Log message="{mood}"/>"""
        self.write("quotes.xml", f"<root><BehaviorTree ID='M'><Sequence>{nodes}</Sequence></BehaviorTree></root>")
        self.assertIn("[quotes] it's wary\n", self.tankyard("battle", "quotes.xml", *DUEL).stderr)


if __name__ == "__main__":
    unittest.main()
