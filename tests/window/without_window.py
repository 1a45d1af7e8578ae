"""An arena that was built with -DTANKYARD_WINDOW=OFF."""

import unittest

from arena import ArenaTest


class WithoutTheWindow(ArenaTest):
    def test_what_needs_the_window_is_refused_and_replays_are_still_verified(self):
        result = self.json("battle", "walls", "fire", "--rounds", 1, "--record", "duel.replay")
        self.assertEqual(self.json("replay", "duel.replay", "--verify"), result)
        for command in (
            "battle walls fire --watch",
            "tournament --watch",
            "replay duel.replay",
            "replay duel.replay --png turn.png",
        ):
            self.refused(*command.split(), saying=["built without its window", "-DTANKYARD_WINDOW=ON"])


if __name__ == "__main__":
    unittest.main()
