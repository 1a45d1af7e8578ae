"""What the sanitized builds run of the window and the runner: each way in which a thread is started and stopped."""

import unittest
from pathlib import Path

from desktop import DesktopTest
from downloads import C_BOT

BOTS = ("walls", "spin_bot", "fire", "tracker")
QUICK = ("--rounds", 1, "--battles", 2, "--seed", 3, "--jobs", 3, "--inactivity", 50)
SUPPRESSIONS = Path(__file__).with_name("thread_suppressions.txt")


class Threads(DesktopTest):
    size = (640, 360)

    def setUp(self):
        super().setUp()
        # The graphics drivers are unloaded before the exit, so their leaks have no names to be suppressed by.
        self.env["ASAN_OPTIONS"] = f"detect_leaks=0:log_path={self.folder}/report"
        self.env["TSAN_OPTIONS"] = f"suppressions={SUPPRESSIONS}:log_path={self.folder}/report"
        self.env["LP_NUM_THREADS"] = "0"

    def tearDown(self):
        self.assertEqual("".join(report.read_text() for report in self.folder.glob("report.*")), "")

    def test_a_class_is_admitted_played_stored_and_published(self):
        for name in "ann", "bob":
            self.write(f"class/{name}.c", C_BOT)
        for mode in [], ["--trusted"]:
            self.tankyard("tournament", "class", *BOTS[:2], *QUICK, *mode, "--db", f"cup{len(mode)}.db")
        self.tankyard("publish", "cup0.db", "site")

    def test_a_battle_is_reloaded_driven_restarted_and_left(self):
        self.write("mine.c", C_BOT)
        self.open("battle", "mine.c", "fire", "--rounds", 1, "--seed", 1, "--watch")
        self.pause_at_start()
        self.write("mine.c", "#define ALSO orders->given |= 1, orders->distance = 5\n" + C_BOT)
        self.see("Reloaded", whole=False)
        self.press("m")
        self.see("(driven)", whole=False)
        self.press("w", "m", "r")
        self.miss("(driven)")
        self.close()

    def test_a_tournament_is_watched_and_replaced_while_it_plays(self):
        self.open("tournament", *BOTS, *QUICK[:2], "--battles", 100000, "--jobs", 2, "--db", "cup.db", "--watch")
        self.see(" of 600000 battles", whole=False)
        self.until(lambda: "0 of 600000 battles" not in self.texts(), "results")
        self.press("n")
        self.see("THEIR BATTLE", whole=False)
        self.click("New battle")
        self.click("Start the battle")
        self.see("BATTLE LOG")
        self.close()

    def test_a_show_is_played_and_left(self):
        self.open("tournament", *BOTS, *QUICK, "--format", "knockout", "--show")
        self.press("a")
        for screen in "The draw", "VS", "ROUND 1 OF 1":
            self.press("Return")
            self.see(screen)
        self.click("Leave")
        self.see("FINAL STANDINGS")
        self.close()


if __name__ == "__main__":
    unittest.main()
