import shutil
import struct
import unittest

from arena import BUILD, TANKYARD, ArenaTest


class WithoutADisplay(ArenaTest):
    def setUp(self):
        super().setUp()
        self.tankyard("battle", "walls", "spin_bot", "--rounds", 2, "--seed", 7, "--record", "duel.replay")

    def test_watching_is_refused(self):
        for command in ("battle walls fire --watch", "tournament --watch", "replay duel.replay"):
            self.refused(*command.split(), saying="DISPLAY is not set")

    def test_a_display_that_cannot_be_opened_is_refused(self):
        # With no colon this names no server, so nothing is contacted.
        self.env["DISPLAY"] = "nonsense"
        self.refused("battle", "walls", "fire", "--watch", saying="does not answer")

    def test_an_installation_that_has_lost_the_window_says_so_and_still_plays(self):
        shutil.copy(TANKYARD, self.folder)
        shutil.copytree(BUILD / "libexec", self.folder / "libexec", ignore=shutil.ignore_patterns("window.so"))
        copy = {"executable": self.folder / "tankyard"}
        refusal = self.tankyard("replay", "duel.replay", "--png", "a.png", status=2, **copy).stderr
        self.assertRegex(refusal, "the window cannot be loaded: .*window.so")
        self.tankyard("battle", "walls", "fire", "--rounds", 1, **copy)

    def test_any_turn_becomes_a_picture(self):
        pictures = []
        for turn in (0, 100):
            self.tankyard("replay", "duel.replay", "--round", 2, "--turn", turn, "--png", "turn.png")
            pictures.append((self.folder / "turn.png").read_bytes())
        self.assertEqual(pictures[0][:4], b"\x89PNG")
        self.assertEqual(struct.unpack(">II", pictures[0][16:24]), (1920, 1080))
        self.assertNotEqual(*pictures)

    def test_a_turn_that_never_came_is_refused(self):
        self.refused("replay", "duel.replay", "--round", 3, "--png", "a.png", saying="its last round is 2")
        self.refused("replay", "duel.replay", "--turn", 40000, "--png", "a.png", saying="round 1 ends at turn")
        self.refused("replay", "duel.replay", "--png", "duel.replay", saying="overwrite the replay")
        self.assertFalse((self.folder / "a.png").exists())


if __name__ == "__main__":
    unittest.main()
