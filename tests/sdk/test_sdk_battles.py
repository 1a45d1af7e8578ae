"""The SDK and the sample bots in real battles."""

import unittest

from arena import BUILD, ArenaTest

PROBE = BUILD / "tests" / "sdk" / "sdk_probe.so"


class Battles(ArenaTest):
    def scores(self, *bots, rounds=10):
        results = self.json("battle", *bots, "--rounds", rounds, "--seed", 5, "--trusted")["results"]
        self.assertEqual([fault for result in results for fault in result["faults"]], [])
        return [result["score"] for result in results]

    def share(self, *bots, rounds=10):
        scores = self.scores(*bots, rounds=rounds)
        return 100 * scores[0] / sum(scores)

    def test_the_referee_bears_out_the_helpers(self):
        for enemy in ("hunter", "chaser", "predictor", "crazy"):
            self.scores(PROBE, enemy, rounds=50)

    def test_each_armed_sample_beats_the_sitting_duck(self):
        armed = "my_first_robot walls corners fire crazy spin_bot tracker ram_fire hunter predictor"
        laws = "lead axis sight smooth closing proportional"
        for bot in armed.split() + [f"chaser:law={law}" for law in laws.split()]:
            self.assertGreater(self.share(bot, "sitting_duck"), 85, bot)

    def test_a_droid_fights_on_its_leaders_messages(self):
        # Without the messages, the droids would be ducks too.
        team, control = "team_leader+team_droid+team_droid", "team_leader+sitting_duck+sitting_duck"
        self.assertGreater(self.share(team, control), 65)

    def test_the_champion_wins_duels_and_a_melee(self):
        for enemy in ("walls", "tracker", "predictor"):
            self.assertGreater(self.share("champion", enemy, rounds=5), 80, enemy)
        scores = self.scores("champion", "walls", "spin_bot", "hunter", "predictor", "tracker")
        self.assertEqual(max(scores), scores[0])


if __name__ == "__main__":
    unittest.main()
