"""Bots written against a release keep working."""

import unittest

from arena import BUILD, ArenaTest

BUILT = BUILD / "tests" / "compatibility"


class Compatibility(ArenaTest):
    def test_a_plugin_of_abi_1_plays_the_same_battle(self):
        for flags in ([], ["--trusted"]):
            result = self.json("battle", *[BUILT / "veteran.so"] * 3, "--rounds", 3, "--seed", 1, *flags)
            self.assertEqual(result["hash"], "e1d30fc16d75a0a6")

    def test_source_for_the_first_sdk_compiles_and_wins(self):
        self.tankyard("battle", f"Old={BUILT}/old_hand.so:range=150", "sitting_duck", "--rounds", 3, "--seed", 1, "--save-data", ".")
        self.assertEqual((self.folder / "Old.bin").read_text(), "3")


if __name__ == "__main__":
    unittest.main()
