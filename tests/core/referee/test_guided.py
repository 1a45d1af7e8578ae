"""Missiles in whole battles: the balance that docs/performance.md reports."""

import unittest

from arena import ArenaTest

LAUNCHING_TREE = """<root BTCPP_format="4"><BehaviorTree ID="Main"><ReactiveSequence>
<Sweep/><ForceSuccess><Sequence><Aim method="head_on"/><Launch/></Sequence></ForceSuccess><Orbit/>
</ReactiveSequence></BehaviorTree></root>"""


class Guided(ArenaTest):
    def duel(self, *bots, rules="guided", rounds=10):
        results = self.json("battle", *bots, "--rules", rules, "--rounds", rounds, "--seed", 1, "--trusted")["results"]
        self.assertEqual([fault for result in results for fault in result["faults"]], [])
        return results

    def test_the_missile_bot_beats_the_simple_samples(self):
        for enemy in "sitting_duck my_first_robot walls corners fire crazy spin_bot tracker ram_fire".split():
            mine, theirs = self.duel("rocketeer", enemy)
            self.assertGreater(mine["score"], 3 * theirs["score"], enemy)

    def test_each_defence_saves_much_damage(self):
        def damage_to(dodger):
            return self.duel("rocketeer", dodger, rounds=30)[0]["bullet_damage"]

        undefended = damage_to("dodger:swerve=off,intercept=off")
        for dodger in ("dodger:swerve=off", "dodger:intercept=off"):
            self.assertLess(damage_to(dodger), 0.7 * undefended, dodger)

    def test_the_samples_fight_under_the_classic_rules_without_launching(self):
        for bot in ("rocketeer", "dodger"):
            mine, theirs = self.duel(bot, "walls", rules="classic")
            self.assertGreater(mine["score"], 3 * theirs["score"], bot)
        self.assertNotIn("missile", self.tankyard("battle", "rocketeer", "dodger", "--rounds", 1, "--seed", 1).stderr)

    def test_a_tree_wins_by_missiles_alone(self):
        mine, theirs = self.duel(self.write("launcher.xml", LAUNCHING_TREE), "walls")
        self.assertGreater(mine["bullet_damage"], 3 * theirs["bullet_damage"])


if __name__ == "__main__":
    unittest.main()
