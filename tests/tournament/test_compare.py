"""`tankyard compare`."""

import unittest

from common import CRASHER, QUICK, TournamentTest


class Compare(TournamentTest):
    AGAINST = ["--against", "fire", "crazy", *QUICK]

    def test_a_clear_difference_is_found_early_whichever_way_round(self):
        better = self.json("compare", "tracker", "sitting_duck", *self.AGAINST, "--jobs", 1)
        self.assertEqual(better["verdict"], "better")
        self.assertGreaterEqual(better["difference"], better["ci"])
        self.assertLess(better["battles"], 200)
        self.assertCountEqual([row["name"] for row in better["opponents"]], ["fire", "crazy"])
        self.assertAlmostEqual(sum(row["difference"] for row in better["opponents"]) / 2, better["difference"])
        self.assertEqual(
            self.json("compare", "tracker", "sitting_duck", *self.AGAINST, "--jobs", 3, "--trusted"), better
        )
        self.assertTrue(better["ordinary_ci"] < better["ci"] < 2 * better["ordinary_ci"])

        worse = self.json("compare", "sitting_duck", "tracker", *self.AGAINST)
        self.assertEqual((worse["verdict"], worse["difference"]), ("worse", -better["difference"]))
        self.assertIn(
            "tracker is better than sitting_duck", self.out("compare", "tracker", "sitting_duck", *self.AGAINST)
        )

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

    def test_presets_decide_who_is_on_the_field(self):
        def sides_and_tanks(*flags):
            (self.folder / "c.db").unlink(missing_ok=True)
            result = self.json(*flags, "--against", "fire", "corners", "sitting_duck", "--rounds", 1, "--db", "c.db")
            tanks = "length(members) - length(replace(members, char(10), '')) + 1"
            shapes = self.sql(
                "c.db",
                f"SELECT DISTINCT count(*), sum({tanks}) FROM sides JOIN entrants ON id = entrant GROUP BY battle",
            )
            return shapes, len(result.get("test", result)["opponents"])

        compare = "compare", "tracker", "crazy", "--battles"
        self.assertEqual(sides_and_tanks(*compare, 2, "--preset", "melee"), ([(4, 4)], 3))
        self.assertEqual(sides_and_tanks(*compare, 4, "--melee-size", 3, "--seed", 1), ([(3, 3)], 3))
        self.assertEqual(sides_and_tanks(*compare, 1, "--preset", "twin-duel"), ([(2, 4)], 3))
        self.assertEqual(sides_and_tanks("tune", "chaser", "--battles", 12, "--preset", "melee"), ([(4, 4)], 3))
        self.refused(*compare, 1, "--preset", "melee", "--against", "fire", saying="two opponents")

    def test_another_measure_can_turn_the_verdict(self):
        command = "compare", "sitting_duck", "crazy", *self.AGAINST
        walls = self.json(*command, "--by", "wall_hits")
        self.assertEqual((walls["verdict"], walls["measure"]), ("better", "wall_hits"))
        self.assertAlmostEqual(walls["difference"], walls["changes"]["wall_hits"]["difference"])
        self.assertEqual(self.json(*command, "--by", "bullet_damage")["verdict"], "worse")
        self.refused(*command, "--by", "wall_hit", saying="did you mean 'wall_hits'")

    def test_a_bot_is_not_better_for_crashing_before_it_is_hit(self):
        crasher = self.write("crasher.cpp", CRASHER)
        text = self.out("compare", crasher, "sitting_duck", "--against", "hunter", *QUICK, "--by", "damage_taken")
        self.assertRegex(text, "(?s)^It is undecided.*had more faults")

    def test_bad_input(self):
        self.refused("compare", "walls", saying="OLD")
        self.refused("compare", "walls", "wals", saying="did you mean 'walls'")
        self.refused("compare", "walls", "fire", "--against", self.write("junk.so", "x"), saying="no opponent")


if __name__ == "__main__":
    unittest.main()
