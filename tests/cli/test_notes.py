"""What `battle` says of a bot that compiles, but surely does not do what its author meant."""

import unittest

from arena import SAMPLES, ArenaTest

ROOKIE = """#include <tankyard/bot.hpp>
using namespace tankyard;
class Rookie : public Bot {
    const std::string slip = parameter("slip", "none");
    Script run() override {
        while (true) {
            if (slip == "square") turn_right(90_deg), turn_right(90_deg);
            co_await turn_gun(360_deg);
        }
    }
    void on_scan(const Scan& enemy) override {
        aim_and_fire(slip == "bearing" ? enemy.bearing : enemy.direction, slip == "division" ? 1 / 2 : 2);
        if (slip == "sequence") ahead(100), back(100);
        if (slip == "exception") ahead(1), turn_number() % 2 ? back(1) : rescan();
        for (int line = 0; slip == "chatter" && line < 100; ++line) log("I see it");
    }
};
TANKYARD_BOT(Rookie)
"""
DUEL = "sitting_duck", "--rounds", 3, "--seed", 1


class Notes(ArenaTest):
    def notes(self, *args):
        return self.tankyard("battle", *args).stderr.splitlines()

    def test_each_slip_gets_one_note_and_sound_play_none(self):
        self.write("rookie.cpp", ROOKIE)
        for slip, saying in [
            ("sequence", "an order to drive in on_scan() that another replaced in the same turn"),
            ("square", "an order to turn that another replaced"),
            ("division", "power 0"),
            ("bearing", "no hit on a tank that stands still"),
        ]:
            for flags in [], ["--trusted"]:
                [note] = self.notes(f"rookie.cpp:slip={slip}", *DUEL, *flags)
                self.assertIn(saying, note)
            self.assertEqual(self.notes(f"rookie.cpp:slip={slip}", *DUEL, "--quiet"), [])
        [warning] = self.json("check", "rookie.cpp:slip=division", "--rounds", 1)["warnings"]
        self.assertIn("power 0", warning)
        for slip in "none", "exception":
            self.assertEqual(self.notes(f"rookie.cpp:slip={slip}", *DUEL), [])
        *lines, last = self.notes("rookie.cpp:slip=chatter", *DUEL)
        self.assertEqual(len(lines), 200)
        self.assertIn("--logs", last)

    def test_the_samples_get_none(self):
        samples = sorted(file.stem for file in SAMPLES.iterdir() if file.suffix in (".so", ".xml"))
        for sample in samples:
            self.assertEqual(self.notes(sample, *DUEL, "--trusted"), [], sample)
        self.assertEqual(self.notes(*samples, "--rounds", 1, "--seed", 1, "--trusted"), [])

    def test_a_tree_that_never_fires_says_why(self):
        for nodes, saying in [
            ("<Sequence><Sweep/><Patrol/><Fire/></Sequence>", "Patrol before it in Sequence keeps running"),
            ("<Sequence><EnemySeen/><Aim/><Fire/></Sequence>", "EnemySeen before it in Sequence always failed. No"),
            ("<Fallback><Sweep/><Fire/></Fallback>", "Sweep before it in Fallback never failed"),
            ("<Sequence><Sweep/><Aim/><Fire/><Orbit/></Sequence>", "the tree waited at Orbit"),
            ("<Sequence><Sweep/><Sequence _while='false'><Fire/></Sequence></Sequence>", "always skipped"),
            ("<Sequence><Sweep/><Aim/><Fire/><TurnGun angle='1' wait='false'/></Sequence>", "calls an aimed shot off"),
            ("<Sequence><Sweep/><Launch/></Sequence>", "--rules guided"),
            ("<Patrol/>", "no Fire node"),
        ]:
            with self.subTest(nodes):
                self.write("tree.xml", f"<root><BehaviorTree ID='Main'>{nodes}</BehaviorTree></root>")
                [note] = self.notes("tree.xml", *DUEL)
                self.assertIn("tree never fired: ", note)
                self.assertIn(saying, note)


if __name__ == "__main__":
    unittest.main()
