"""The benchmark's workloads keep their hashes, so its figures stay comparable."""

import unittest

from arena import ArenaTest

PINNED = {
    "duel-trusted": "dc25a0e3754812ac",
    "duel": "dc25a0e3754812ac",
    "battle": "fbad4485b3c0138a",
    "melee-trusted": "3b8f92f344b329d7",
    "crowd-100": "9ece3f8eacb0d73a",
    "crowd-1000": "2a2dcba65e5285f1",
}


class BenchHashes(ArenaTest):
    def test_every_workload(self):
        self.assertEqual({row["name"]: row["hash"] for row in self.json("bench")["workloads"]}, PINNED)


if __name__ == "__main__":
    unittest.main()
