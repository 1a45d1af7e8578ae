"""The window as a program of its own: opening, saving and setting up."""

import json
import shutil
import unittest

from arena import SAMPLES, ArenaTest
from desktop import DesktopTest

DUEL = ("walls", "spin_bot", "--rounds", 2, "--seed", 7)
LEAGUE = ("walls", "spin_bot", "fire", "--rounds", 1, "--battles", 2, "--seed", 3)


class FileArgument(ArenaTest):
    def test_what_cannot_be_opened_is_refused_with_the_cause(self) -> None:
        self.write("notes.txt", "hello")
        self.write("cut.replay", b"TANKYARD REPLAY\n")
        self.write("alone.battle", "robocode.battle.selectedRobots=sample.Walls\n")
        self.refused("notes.txt", saying="is not a replay, a results database or a .battle file")
        self.refused("gone.replay", saying="'gone.replay'")
        self.refused("cut.replay", saying="'cut.replay'")
        self.refused("alone.battle", saying="fewer than two robots")
        self.refused("batle", saying="did you mean 'battle'")


class OnItsOwn(DesktopTest):
    def type_name(self, name: str) -> None:
        """Into a dialog that has the cursor in its field."""
        self.see("(typing) Name: ", whole=False)
        self.xdotool("type", name)
        self.see("(typing) Name: " + name)
        self.press("Return")

    def test_each_kind_of_file_opens_and_what_is_on_show_is_saved(self) -> None:
        self.tankyard("tournament", *LEAGUE, "--db", "league.db", "--html", "expected.html")
        self.write("more/pair.battle", "robocode.battle.numRounds=2\nrobocode.battle.selectedRobots=Crazy,Fire\n")
        self.write("mine.html", "precious")
        self.open("league.db")
        _, x, y = self.see("APS")
        self.xdotool("mousemove", x, y)
        self.see("average percentage score", whole=False)
        self.click("Save report…")
        self.type_name("mine")
        self.see("'mine.html' exists already", whole=False)
        self.assertEqual((self.folder / "mine.html").read_text(), "precious")
        self.click("Replace")
        self.see("Saved ", whole=False)
        self.assertEqual((self.folder / "mine.html").read_text(), (self.folder / "expected.html").read_text())
        self.click("Arena")
        self.see("ROUND 1 OF 1")

        self.click("Open…")
        self.click("more/")
        self.click("pair.battle")
        self.click("Open")
        self.see("crazy vs fire")
        seed = self.see("seed ", whole=False)[0].split()[1]
        self.press("space")
        self.click("Save replay…")
        self.type_name("pair")
        self.see("pair.replay", whole=False)
        self.assertEqual(
            self.json("replay", "more/pair.replay"), self.json("battle", "--file", "more/pair.battle", "--seed", seed)
        )

        self.press("o")
        self.click("pair.replay")
        self.click("Open")
        self.see("Show the rest")
        self.close()

    def test_bots_are_checked_as_they_are_added_and_the_set_up_is_remembered(self) -> None:
        self.env["HOME"] = str(self.folder / "home")
        shutil.copy(SAMPLES / "hunter.so", self.write("home/mine.so", ""))
        self.tankyard("tournament", *LEAGUE, "--db", "league.db")
        self.open("league.db")
        self.click("New battle")
        self.see("Swerves from side to side", whole=False)
        for wrong, cause in (("league.db", "is a results database"), ("gone.cpp", "'gone.cpp'")):
            self.fill_in("Bot", wrong)
            self.see(cause, whole=False)
            self.see("0 chosen")
            self.click_in_row(wrong, "Remove from the list")
            self.miss(wrong)
        self.fill_in("Bot", "~/mine.so")
        self.see("mine")
        self.click_in_row("chaser", "Parameters")
        self.fill_in("law", "lead")
        self.click("Apply")
        self.miss("Apply")
        self.see("2 chosen")
        self.fill_in("Rounds in a battle", "3")
        self.click("Start the battle")
        self.see("mine vs chaser:law=lead")
        self.see("ROUND 1 OF 3")
        self.close()

        self.open("league.db")
        self.click("New tournament")
        for text in ("mine", "chaser:law=lead", "Rounds in a battle: 3"):
            self.see(text)
        self.fill_in("Title", "Spring Cup")
        self.click("Present it as a show")
        self.click("Start the tournament")
        self.see("By hand")
        self.see("Spring Cup")
        self.close()

    def test_a_new_bot_fights_and_is_reloaded_when_saved(self) -> None:
        self.open("battle", *DUEL, "--watch", "--json")
        self.click("New battle")
        self.click("Write a new bot…")
        self.type_name("rookie")
        self.see("rookie vs walls")
        self.press("space")
        source = self.folder / "rookie" / "rookie.cpp"
        self.see(str(source), whole=False)
        source.write_text("#error saved\n")
        self.see("rookie was not reloaded", whole=False)
        self.assertEqual(json.loads(self.close()), self.json("battle", *DUEL))


class Laptop(DesktopTest):
    size = (1366, 768)

    def test_a_melee_of_ten_long_names_is_sorted_and_all_in_view(self) -> None:
        bots = [f"introduction_to_programming_group_{i}_final=hunter" for i in range(10)]
        self.open("tournament", *bots, "--format", "melee", "--rounds", 1, "--battles", 1, "--seed", 1, "--watch")
        self.pause_at_start()
        self.press(*["shift+Right"] * 6)
        self.see("Turn 150")
        _, left, top = self.see("ROUND 1 OF 1")
        bottom = self.see("STANDINGS", whole=False)[2]
        panel = [text for text, x, y in self.places() if x > left - 60 and top < y < bottom]
        self.assertEqual(len({text for text in panel if "…" in text}), 10, panel)
        scores = [int(text) for text in panel if text.isdigit()]
        self.assertEqual(scores, sorted(scores, reverse=True))
        self.assertGreater(scores[0], scores[9])
        self.close()


if __name__ == "__main__":
    unittest.main()
