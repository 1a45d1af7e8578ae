"""A beginner's mistakes that do not compile, each explained at its own line."""

import shutil
import unittest

from arena import SOURCE, ArenaTest

MISTAKES = SOURCE / "tests/loading/mistakes"
# The words that must be said, and those that would mislead.
SAYINGS = {
    "intangle": (["intangle.cpp:9:", "intangle.cpp:14:", "90_deg", "degrees(x)"], ["candidate"]),
    "vardeg": (["degrees(angle)"], []),
    "classsemi": (["expected", ";", "after class"], ["linkage", "unqualified-id"]),
    "noparen": (["put brackets round"], []),
    "usingstd": (['log("enemy at "', "write 3.0"], []),
    "voidrun": (["Write `Script run() override`"], ["Move these lines"]),
    "noinclude": (["#include <tankyard/driving.hpp>"], []),
}
CARELESS = """#include <tankyard/bot.hpp>
class Careless : public tankyard::Bot {
    void on_scan(const tankyard::Scan& enemy) override { double bearing = enemy.bearing; fire(bearing); }
    void on_turn() override { Vec2 home; }
    void on_round_start() override { turn_gun(90deg); }
    void on_hit_wall(const tankyard::HitWall&) override { turn_right(std::atan2(1.0, 2.0) - heading()); }
    void on_death() override { shoot_linear(*this, {}, 2); }
};
TANKYARD_BOT(Careless)
"""


class Mistakes(ArenaTest):
    def test_each_is_explained(self):
        self.assertEqual({file.stem for file in MISTAKES.glob("*.cpp")}, SAYINGS.keys())
        for name, (sayings, misleading) in SAYINGS.items():
            with self.subTest(name):
                shutil.copy(MISTAKES / f"{name}.cpp", self.folder)
                said = self.refused("build", f"{name}.cpp", saying=sayings)
                self.assertEqual([words for words in misleading if words in said], [], said)

    def test_an_angle_as_a_number_and_missing_names(self):
        hints = [".degrees()", "using namespace tankyard;", "#include <tankyard/gunnery.hpp>",
                 "with the underscore", "radians(x)"]
        self.refused("build", self.write("careless.cpp", CARELESS), saying=hints)


@unittest.skipUnless(shutil.which("clang++"), "Clang is not installed")
class MistakesUnderClang(Mistakes):
    def setUp(self):
        super().setUp()
        self.env["CXX"] = "clang++"


if __name__ == "__main__":
    unittest.main()
