"""The inspector's statistics and plots, on a stored battle that is opened at one of its rounds."""

import csv
import shutil
import unittest

from arena import SOURCE
from desktop import DesktopTest


class Figures(DesktopTest):
    def test_a_stored_round_opens_with_its_statistics_and_a_plot(self):
        shutil.copy(SOURCE / "tests/cli/chatty.c", self.folder)
        self.tankyard("tournament", "chatty.c", "hunter", "--rounds", 3, "--battles", 1, "--seed", 1, "--db", "cup.db")
        stored = "battle", "--db", "cup.db", "--id", 1
        self.tankyard(*stored, "--quiet", "--record", "r")
        rounds = csv.DictReader(self.tankyard("replay", "r", "--per", "round").stdout.splitlines())
        first, second, _ = (row for row in rounds if row["tank"] == "chatty")

        self.open(*stored, "--round", 2, "--watch")
        self.see("ROUND 2 OF 3")
        self.see("Play (Space)")
        self.press("shift+Right")
        self.see("Turn 25")
        self.click("chatty")
        self.click("Values")
        self.see("-12.5 on turn 25")
        self.see(f"to turn {second['turns']}")
        self.see(f"{-0.5 * int(second['turns']):.4g}")

        self.press("End")
        self.see(f"Turn {second['turns']}")
        self.click("Stats")
        self.see("Hits taken")
        texts = self.texts()
        shown = texts[texts.index("Hits taken") + 1:][:2]
        self.assertEqual(shown, [second["hits_taken"], str(int(first["hits_taken"]) + int(second["hits_taken"]))])
        self.close()


if __name__ == "__main__":
    unittest.main()
