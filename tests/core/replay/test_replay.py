import json
import time
import unittest
from pathlib import Path

from arena import ArenaTest

SAMPLES = Path(__file__).parent / "samples"
DUEL = ("walls", "spin_bot", "--rounds", 3, "--seed", 7)

CRASHER = """
#include <tankyard/bot.hpp>
#include <cstdlib>
class Crasher : public tankyard::Bot {
    void on_turn() override {
        log("turn ", turn_number());
        if (turn_number() == 9) std::abort();
    }
};
TANKYARD_BOT(Crasher)
"""


class Replays(ArenaTest):
    def record(self, *battle):
        result = self.json("battle", *battle, "--record", "a.replay")
        return result, (self.folder / "a.replay").read_bytes()

    def test_a_replay_gives_the_results_of_its_battle(self):
        teams = ("team_leader+team_droid", "boss+fire", "crazy", "--rounds", 2, "--seed", 1, "--field", "900x700")
        for battle in (DUEL, teams):
            live, _ = self.record(*battle)
            self.assertEqual(self.json("replay", "a.replay"), live)
            self.assertEqual(self.json("battle", *battle), live)
            verified = self.tankyard("replay", "a.replay", "--verify")
            self.assertEqual(verified.stdout, self.tankyard("battle", *battle).stdout)
            self.assertIn("verified", verified.stderr)

    def test_faults_are_kept_and_the_bot_is_not_needed(self):
        source = self.write("crasher.cpp", CRASHER)
        live, plain = self.record("crasher.cpp", "walls", "--rounds", 6, "--seed", 1)
        again, with_debug = self.record("crasher.cpp", "walls", "--rounds", 6, "--seed", 1, "--record-debug")
        source.unlink()
        self.assertEqual(live["results"][0]["faults"][0]["cause"], "crash")
        self.assertEqual(again, live)
        self.assertGreater(len(with_debug), len(plain))
        self.assertEqual(self.json("replay", "a.replay"), live)

    def test_each_released_version_still_plays(self):
        samples = sorted(SAMPLES.glob("*.replay"))
        self.assertTrue(samples)
        for sample in samples:
            expected = json.loads(sample.with_suffix(".json").read_text())
            played = self.json("replay", sample)
            # A later version may add keys, at either level.
            for then, now in zip(expected.pop("results"), played["results"], strict=True):
                self.assertLessEqual(then.items(), now.items())
            self.assertLessEqual(expected.items(), played.items())

    def test_a_killed_run_leaves_its_finished_rounds(self):
        process = self.start("battle", "walls", "spin_bot", "--rounds", 10000000, "--seed", 7, "--record", "a.replay")
        file = self.folder / "a.replay"
        while process.poll() is None and (not file.exists() or file.stat().st_size < 20000):
            time.sleep(0.01)
        process.kill()
        process.wait()
        done = self.tankyard("replay", "a.replay", "--json")
        self.assertIn("cut off", done.stderr)
        part = json.loads(done.stdout)
        self.assertEqual(part, self.json("battle", "walls", "spin_bot", "--rounds", part["rounds"], "--seed", 7))

    def test_bad_files_are_refused(self):
        _, good = self.record(*DUEL)
        middle = len(good) // 2
        cases = {
            "not a Tankyard replay": [b"", b"walls vs spin_bot"],
            "newer Tankyard": [good[:16] + bytes([good[16] + 1]) + good[17:]],
            "cut off": [good[:10], good[:40]],
            "damaged": [good[:middle] + bytes([good[middle] ^ 1]) + good[middle + 1 :], good + b"trailing bytes"],
        }
        for message, files in cases.items():
            for content in files:
                self.write("bad.replay", content)
                self.refused("replay", "bad.replay", "--verify", saying=["bad.replay", message])
        self.refused("replay", "missing.replay", "--verify", saying="missing.replay")

    def test_a_battle_that_is_refused_leaves_an_old_replay_alone(self):
        _, good = self.record(*DUEL)
        self.refused("battle", "walls", "no_such_bot", "--record", "a.replay")
        self.assertEqual((self.folder / "a.replay").read_bytes(), good)
        self.refused("battle", *DUEL, "--record", "no/such/folder/a.replay", saying="no/such/folder")

    def test_a_full_disk_is_an_error(self):
        self.assertIn("No space left", self.tankyard("battle", *DUEL, "--record", "/dev/full", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
