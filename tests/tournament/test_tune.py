"""`tankyard tune`, and what it shares with `compare`: resuming, and an answer after Ctrl-C."""

import json
import shutil
import signal
import unittest

from arena import BUILD
from common import TournamentTest

SHORT = ["--rounds", 1, "--trusted"]


class WithDials(TournamentTest):
    def setUp(self):
        super().setUp()
        shutil.copy(BUILD / "tests" / "tournament" / "dials.so", self.folder)

    def interrupted(self, *args):
        """What it prints if Ctrl-C comes once some battles are stored."""
        process = self.start(*args, "--db", "run.db", "--json")
        self.wait_for_battles("run.db", process, more_than=8)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
        self.assertEqual(process.returncode, 130, err)
        self.assertIn("Run the same command to resume", err)
        return json.loads(out)


class Tune(WithDials):
    AGAINST = ["--against", "spin_bot", *SHORT, "--seed", 1]

    def tune(self, bot, *args):
        return self.json("tune", bot, *self.AGAINST, *args)

    def test_check_gives_types_and_bounds(self):
        declared = {each.pop("name"): each for each in self.json("check", "dials.so")["parameters"]}
        keys = "type", "min", "max", "choices", "value"
        described = {name: [each.get(key) for key in keys] for name, each in declared.items()}
        self.assertEqual(described["power"], ["number", 0.1, 3, None, 2.5])
        self.assertEqual(described["range"], ["integer", 60, 600, None, 200])
        self.assertEqual(described["skew"], ["angle", -15, 15, None, 0])
        self.assertEqual(described["gun"], ["choice", None, None, ["aimed", "silent", "backwards"], "aimed"])
        self.assertEqual(described["safety"], ["boolean", None, None, None, False])
        self.assertEqual(described["motto"], ["text", None, None, None, "onward"])

    def test_it_mends_a_choice_a_switch_and_an_angle_and_keeps_the_rest(self):
        start = "dials.so:gun=silent,safety=on,skew=14,range=150"
        result = self.tune(start, "--parameters", "gun, safety,skew", "--battles", 240)
        values = result["parameters"]
        self.assertEqual((values["gun"], values["safety"], result["battles"]), ("aimed", False, 240))
        self.assertLess(abs(values["skew"]), 10)
        self.assertTrue(result["improved"])
        self.assertGreater(result["gain"] - result["ci"], 30)
        self.assertRegex(result["argument"], r"^dials.so:range=150,skew=[-.\d]+,gun=aimed,safety=false$")
        self.tankyard("battle", result["argument"], "spin_bot", *SHORT)

    def test_no_gain_is_claimed_for_what_does_nothing(self):
        result = self.tune("dials.so", "--parameters", "unused", "--battles", 40)
        self.assertEqual(result["parameters"], {"unused": 0.5})
        self.assertEqual((result["gain"], result["improved"]), (0, False))
        text = self.out("tune", "dials.so", *self.AGAINST, "--parameters", "shuffle", "--battles", 80)
        self.assertIn("No gain is shown", text)

    def test_the_seed_decides_all_and_a_larger_budget_goes_on_from_a_smaller(self):
        flags = ["--against", "spin_bot", "fire", "--rounds", 1, "--battles"]
        straight = self.json("tune", "dials.so", *flags, 80, "--seed", 1, "--jobs", 1, "--trusted")
        self.tankyard("tune", "dials.so", *flags, 40, "--seed", 1, "--db", "run.db")
        resumed = self.tankyard("tune", "dials.so", *flags, 80, "--db", "run.db", "--jobs", 3, "--json")
        self.assertEqual(json.loads(resumed.stdout), straight)
        self.assertRegex(resumed.stderr, r"3\d battles came from")

    def test_ctrl_c_gives_the_best_so_far_as_untested(self):
        result = self.interrupted("tune", "dials.so", "--against", "spin_bot", *SHORT, "--battles", 100_000)
        self.assertEqual((result["interrupted"], result["gain"], result["improved"]), (True, None, False))
        self.assertIn("power", result["parameters"])

    def test_bad_input(self):
        self.refused("tune", "sitting_duck", saying="has no parameter to tune")
        self.refused("tune", "dials.so", "--parameters", "pwer", saying=["no parameter 'pwer'", "power"])
        self.refused("tune", "dials.so", "--parameters", "motto", saying="it is text")
        self.refused("tune", "dials.so", "--against", "fire", "--battles", 5, saying="at least 12")


class CompareOverTime(WithDials):
    PAIR = ["compare", "dials.so:shuffle=1", "dials.so", "--against", "spin_bot", *SHORT]

    def test_ctrl_c_prints_the_estimate_and_the_run_resumes(self):
        so_far = self.interrupted(*self.PAIR, "--seed", 4, "--margin", 0, "--battles", 100_000, "--jobs", 1)
        self.assertEqual((so_far["ending"], so_far["ci"]), ("interrupted", so_far["sequential_ci"]))
        budget = ["--battles", so_far["battles"] // 2 + 3]
        resumed = self.tankyard(*self.PAIR, *budget, "--db", "run.db", "--json")
        self.assertIn("battles came from", resumed.stderr)
        self.assertEqual(json.loads(resumed.stdout), self.json(*self.PAIR, *budget, "--seed", 4))

    def test_a_budget_too_small_to_stop_early_has_the_ordinary_interval_and_says_what_changed(self):
        command = ["compare", "dials.so", "dials.so:gun=backwards", "--against", "spin_bot"]
        command += ["--rounds", 5, "--battles", 5, "--seed", 1, "--trusted"]
        result = self.json(*command)
        self.assertEqual((result["ending"], result["verdict"]), ("budget", "better"))
        self.assertEqual(result["ci"], result["ordinary_ci"])
        hits = result["changes"]["hits"]
        self.assertAlmostEqual(hits["new"], result["new_stats"]["hits"] / 25)
        self.assertGreater(hits["difference"], hits["ci"])
        text = self.out(*command)
        self.assertIn(f"± {result['ci']:.2f} points", text.splitlines()[0])
        self.assertRegex(text, r"\nHits +[.\d]+ +[.\d]+ +\+")


if __name__ == "__main__":
    unittest.main()
