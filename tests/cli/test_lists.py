"""Flags that take several values."""

import unittest

from arena import ArenaTest


class Lists(ArenaTest):
    def test_a_list_leaves_the_required_arguments_theirs(self):
        flags = "--rounds", 1, "--battles", 1, "--seed", 1, "--json"
        outputs = [
            self.tankyard("compare", *flags, *words.split()).stdout
            for words in (
                "walls fire --against crazy hunter",
                "--against crazy hunter walls fire",
                "--against=crazy hunter -- walls fire --trusted",
                "walls --against crazy --against hunter --trusted -- fire",
            )
        ]
        self.assertIn('"old": "fire"', outputs[0])
        self.assertEqual(outputs, outputs[:1] * 4)


if __name__ == "__main__":
    unittest.main()
