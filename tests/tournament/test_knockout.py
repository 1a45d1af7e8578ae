"""Seeded knockouts, and qualifying for one."""

import shutil
import unittest

from arena import SAMPLES
from common import BOTS, QUICK, TournamentTest

SHORT = [*QUICK, "--battles", 1]


def pairs(stage):
    return [(match["first"], match["second"]) for match in stage]


class Knockout(TournamentTest):
    def test_seeded_in_the_order_given(self):
        command = ["tournament", *BOTS, "sitting_duck", *SHORT, "--format", "knockout", "--seeded"]
        result = self.json(*command, "--db", "t.db")
        self.assertEqual(result["seeds"], [*BOTS, "sitting_duck"])
        self.assertEqual(pairs(result["stages"][0]),
                         [("walls", None), ("tracker", "sitting_duck"), ("fire", None), ("crazy", None)])
        final, third = result["stages"][2]
        self.assertEqual([match["name"] for match in [*result["stages"][1], final, third]],
                         ["Semi-final 1", "Semi-final 2", "Final", "Match for third place"])
        self.assertEqual([result["standings"][place]["name"] for place in (0, 2)], [final["winner"], third["winner"]])
        self.assertEqual((result["battles"], result["complete"]), (5, True))
        self.assertEqual(self.json("rankings", "t.db"), result)
        self.assertRegex(self.out("rankings", "t.db"), r"(?s)Semi-finals.*Match for third place.*Final")

    def test_the_best_qualify_with_their_names_and_stored_programs(self):
        shutil.copy(SAMPLES / "tracker.so", self.folder / "mine.so")
        bots = ["Zoë B=mine.so", "walls", "fire", "crazy", "sitting_duck"]
        table = self.json("tournament", *bots, *SHORT, "--db", "t.db")
        best = [row["name"] for row in table["standings"][:4]]
        self.assertIn("Zoë B", best)
        (self.folder / "mine.so").unlink()
        command = ["tournament", "--format", "knockout", "--qualify", "t.db", "--top", 4, *SHORT, "--db", "t.db"]
        cup = self.json(*command)
        self.assertEqual(pairs(cup["stages"][0]), [(best[0], best[3]), (best[1], best[2])])
        self.assertEqual(self.json(*command), cup)
        self.assertEqual(len(self.json("rankings", "t.db", "--runs")["runs"]), 2)
        self.refused("tournament", "--qualify", "t.db", "--top", 6, saying="5 entrants")

    def test_a_cup_plays_none_of_its_leagues_battles(self):
        self.tankyard("tournament", *BOTS, *QUICK, "--battles", 2, "--db", "t.db")
        seeds = [row["seed"] for row in self.rows("rankings", "t.db", "--per", "battle")]
        for cup, count in (["--qualify", "t.db"], 4), ([*BOTS, "--format", "knockout"], 3):
            done = self.tankyard("tournament", *cup, *SHORT, "--db", "t.db")
            self.assertIn(f"Played {count} battles; 0 came", done.stderr)
            own = [row["seed"] for row in self.rows("rankings", "t.db", "--per", "battle")]
            self.assertEqual(set(own) & set(seeds), set())
            seeds += own

    def test_stored_pairings_that_do_not_fit_are_damage(self):
        self.tankyard("tournament", *BOTS, *SHORT, "--format", "knockout", "--db", "sound.db")
        for change in "first = 9", "second = first", "second = NULL", "first_repeat = -1", "stage = stage + 2":
            shutil.copy(self.folder / "sound.db", self.folder / "bad.db")
            self.sql("bad.db", f"UPDATE run_matches SET {change}")
            self.refused("rankings", "bad.db", saying="damaged")

    def test_bad_usage(self):
        self.tankyard("tournament", *BOTS, *SHORT, "--shard", "1/2", "--db", "half.db")
        for flags, saying in {
            "--qualify half.db": "3 of its 6 battles",
            "--qualify absent.db": "does not exist",
            "--qualify half.db walls": "leave out 'walls'",
            "--qualify half.db --format swiss": "--format knockout",
            "--qualify half.db --top 1": "--top",
            "walls fire --top 2": "--qualify",
            "walls fire --third-place --format melee": "--format knockout",
            "walls fire --title " + "x" * 501: "the limit is 500",
        }.items():
            self.refused("tournament", *flags.split(), saying=saying)


if __name__ == "__main__":
    unittest.main()
