import subprocess
import sys

import numpy as np

import tankyard
from common import PackageTest


class Results(PackageTest):
    def test_a_battle_and_its_tables_agree(self):
        path = self.folder / "duel.replay"
        result = tankyard.battle(["-1=walls", "7=crazy"], rounds=2, seed=3, field=(600, 500), record=path)
        self.assertEqual(tankyard.replay(path), result)

        turns = tankyard.replay_table(path)
        self.assertEqual(turns["tank"][:2].tolist(), ["-1", "7"])
        self.assertEqual(len(turns["x"]), 2 * (result["turns"] + 2))
        self.assertEqual([turns[name].dtype for name in ("turn", "x", "alive")], [np.int64, np.float64, bool])
        self.assertTrue(500 < turns["x"].max() <= 582 and turns["alive"][0] and not turns["alive"].all())

        rounds, events = tankyard.replay_table(path, "round"), tankyard.replay_table(path, "event")
        for seat, side in enumerate(result["results"]):
            self.assertAlmostEqual(rounds["score"][rounds["seat"] == seat].sum(), side["score"])
            self.assertEqual(((events["event"] == "fired") & (events["seat"] == seat)).sum(), side["stats"]["shots"])
        self.assertTrue(np.isnan(events["power"][events["event"] == "scan"]).all())

    def test_a_tournament(self):
        report = tankyard.tournament(["sitting_duck", "hunter"], battles=2, rounds=2, seed=1, trusted=True)
        self.assertEqual([(row["name"], row["battles"]) for row in report["standings"]],
                         [("hunter", 2), ("sitting_duck", 2)])

    def test_errors_speak_of_keywords(self):
        with self.refused("no keyword 'gun_colling'.*'gun_cooling'"):
            tankyard.battle(["walls", "fire"], gun_colling=1)
        with self.refused("nothing.replay"):
            tankyard.replay_table(self.folder / "nothing.replay")

    def test_the_package_carries_the_command(self):
        self.assertIn("hunter", subprocess.check_output([sys.executable, "-m", "tankyard", "bots"], text=True))
