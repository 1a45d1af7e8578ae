"""One battle's hash, which no speed-up, compiler or way of hosting may change."""

import unittest

from arena import ArenaTest

GOLDEN_HASH = "6edeb52d07cdc40a"


class Golden(ArenaTest):
    def test_the_golden_battle(self):
        battle = ("battle", "crazy", "hunter", "predictor", "ram_fire", "spin_bot", "--rounds", 5, "--seed", 1)
        for flags in ([], ["--trusted"], ["--record", "golden.replay", "--record-debug"]):
            self.assertEqual(self.json(*battle, *flags)["hash"], GOLDEN_HASH, flags)


if __name__ == "__main__":
    unittest.main()
