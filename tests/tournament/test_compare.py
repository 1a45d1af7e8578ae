"""`tankyard compare`."""

import unittest

from common import QUICK, TournamentTest


class Compare(TournamentTest):
    AGAINST = ["--against", "fire", "crazy", *QUICK]

    def test_a_clear_difference_is_found_early_whichever_way_round(self):
        better = self.json("compare", "tracker", "sitting_duck", *self.AGAINST, "--jobs", 1)
        self.assertEqual(better["verdict"], "better")
        self.assertGreaterEqual(better["difference"], better["ci"])
        self.assertLess(better["battles"], 200)
        self.assertCountEqual([row["name"] for row in better["opponents"]], ["fire", "crazy"])
        self.assertAlmostEqual(sum(row["difference"] for row in better["opponents"]) / 2, better["difference"])
        self.assertEqual(self.json("compare", "tracker", "sitting_duck", *self.AGAINST, "--jobs", 3, "--trusted"), better)
        cis = [row["ci"] for row in better["opponents"]]
        self.assertAlmostEqual(better["ordinary_ci"], (cis[0] ** 2 + cis[1] ** 2) ** 0.5 / 2)

        worse = self.json("compare", "sitting_duck", "tracker", *self.AGAINST)
        self.assertEqual((worse["verdict"], worse["difference"]), ("worse", -better["difference"]))
        self.assertIn("tracker is better than sitting_duck", self.out("compare", "tracker", "sitting_duck", *self.AGAINST))

    def test_the_same_bot_twice_ties_on_every_seed(self):
        limited = self.json("compare", "ram_fire", "ram_fire", *self.AGAINST, "--battles", 7)
        self.assertEqual((limited["verdict"], limited["difference"], limited["battles"]), ("undecided", 0, 28))
        self.assertFalse(limited["within_margin"])
        settled = self.json("compare", "ram_fire", "ram_fire", *self.AGAINST, "--margin", 10)
        self.assertEqual((settled["verdict"], settled["within_margin"]), ("undecided", True))
        self.assertLess(settled["battles"], 200)

    def test_turns_are_those_of_the_battles_that_count(self):
        early = self.json("compare", "tracker", "sitting_duck", *self.AGAINST)
        exact = self.json("compare", "tracker", "sitting_duck", *self.AGAINST, "--battles", early["battles"] // 4)
        self.assertEqual(exact["turns"], early["turns"])
        ducks = ["sitting_duck", "sitting_duck", *QUICK]
        idle = self.json("compare", *ducks, "--against", "sitting_duck", "--battles", 3)
        self.assertEqual(idle["turns"], 6 * self.json("battle", *ducks)["turns"])

    def test_bad_input(self):
        self.refused("compare", "walls", saying="OLD")
        self.refused("compare", "walls", "wals", saying="did you mean 'walls'")
        self.refused("compare", "walls", "fire", "--against", self.write("junk.so", "x"), saying="no opponent")


if __name__ == "__main__":
    unittest.main()
