import json
import unittest

from desktop import DesktopTest

BOTS = ("walls", "spin_bot", "fire", "crazy")
SMALL = (*BOTS, "--rounds", 2, "--battles", 2, "--seed", 3)


class TournamentWindow(DesktopTest):
    def test_watching_changes_no_result_and_a_pairing_can_be_watched(self):
        self.open("tournament", *SMALL, "--watch", "--json")
        self.see("FINAL STANDINGS")
        self.see("12 of 12 battles")
        self.see("UP NEXT")
        self.click("Results")
        winner = self.beside("WINNER")
        self.click("Pairings")
        self.see("2 battles")
        last_row = self.places()[-1][2]
        pair = {text for text, x, y in self.places() if y == last_row and x > 500 and text in BOTS}
        self.click("2 battles")
        self.see("ROUND 1 OF 2")
        self.until(lambda: any(set(text.split(" vs ")) == pair for text in self.texts()[:10]), f"a title of {pair}")
        table = json.loads(self.close())
        self.assertEqual(table, self.json("tournament", *SMALL))
        self.assertEqual(table["standings"][0]["name"], winner)

    def test_a_match_is_watched_battle_by_battle(self):
        names = [f"{bot}_of_the_winter_cup" for bot in BOTS]
        self.tankyard("tournament", *map("{}={}".format, names, BOTS), "--format", "knockout", "--rounds", 1,
                      "--battles", 3, "--seed", 3, "--db", "cup.db")
        self.open("cup.db")
        self.see("FINAL")
        winner = self.beside("WINNER")
        self.click(winner)
        self.assertRegex(self.see("In all, ", whole=False)[0], r"In all, [5-9]\d\.\d% to " + winner[:20])
        number = int(self.see("THEIR BATTLE ", whole=False)[0].split()[2])
        for _ in range(3):
            number = number % 3 + 1
            self.click(f"Battle {number}")
            self.see(f"THEIR BATTLE {number} OF 3")

    def test_closing_early_keeps_what_finished(self):
        self.open("tournament", *BOTS, "--rounds", 1, "--battles", 1000000, "--db", "kept.db", "--jobs", 1, "--watch")

        def finished():
            counts = [int(text.split()[0]) for text in self.texts() if text.endswith(" of 6000000 battles")]
            return counts and counts[0]

        shown = self.until(finished, "a finished battle")
        self.close()
        self.assertGreaterEqual(self.json("rankings", "kept.db")["battles"], shown)

    def test_with_no_arguments_the_samples_fight_and_a_knockout_can_be_set_up(self):
        self.open()
        self.until(lambda: self.turn() > 0, "the fight to start")
        self.click("New tournament")
        self.click("None")
        self.see("0 chosen")
        self.click("Start the tournament")
        self.see("Choose at least two bots")
        for count, name in enumerate(("corners", "crazy", "fire"), 1):
            self.click(name)
            self.see(f"{count} chosen")
        self.fill_in("Bot", "no_such_bot")
        self.click("Knockout")
        self.fill_in("Rounds in a battle", "0")
        self.click("Start the tournament")
        self.see("Rounds in a battle must", whole=False)
        self.fill_in("Rounds in a battle", "1")
        self.click("Start the tournament")
        self.see("'no_such_bot'", whole=False)
        self.click("no_such_bot")
        self.see("3 chosen")
        self.click("Start the tournament")
        self.see("knockout · 3 bots", whole=False)
        self.see("FINAL STANDINGS")
        self.click("Results")
        for text in ("SEMI-FINALS", "FINAL", "bye", "WINNER"):
            self.see(text)
        table = self.close()
        self.assertIn("corners", table)
        self.assertNotIn("walls", table)

    def test_a_gauntlet_does_not_start_without_its_challenger(self):
        self.write("junk.so", "no plugin")
        self.open("tournament", *SMALL, "--watch")
        self.click("New tournament")
        self.fill_in("Bot", "junk.so")
        self.click("Gauntlet")
        self.click("Start the tournament")
        self.see("holds no bot", whole=False)
        self.assertIn("Round robin of 4 bots", self.close())


if __name__ == "__main__":
    unittest.main()
