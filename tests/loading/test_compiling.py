"""What the compiler says, as its author sees it, and other people's libraries."""

import subprocess
import unittest
from pathlib import Path

from arena import SOURCE, ArenaTest

PLAIN = (SOURCE / "tests/runtime/zoo/plain.c").read_text()

SILENT = """#include <tankyard/bot.hpp>
using namespace tankyard;
class Silent : public Bot {
    Script dodge() { co_await ahead(100); }
    void on_hit_by_bullet(const HitByBullet&) override { dodge(); }
    void onScannedRobot(const Scan&) { fire(1); }
    void on_scan(Scan) { fire(1); }
};
TANKYARD_BOT(Silent)
"""

BROKEN = """#include <tankyard/bot.hpp>
using namespace tankyard;
class Broken : public Bot {
    void on_scan(const Scan&) override { co_await ahead(10); }
    void on_death() override { fire(log(energy())); }
    void on_turn() override { show("list", std::vector<int>{}); }
};
TANKYARD_BOT(Broken)
"""


class Compiling(ArenaTest):
    def test_warnings_are_shown_by_each_command_from_the_cache_too(self):
        self.write("silent.cpp", SILENT)
        duel = ["fire", "--rounds", 1, "--seed", 1]
        for command, rest in ("battle", duel), ("check", []), ("build", []), ("tournament", [*duel, "--battles", 1]):
            said = self.tankyard(command, "silent.cpp", *rest).stderr
            self.assertRegex(said, r"silent.cpp:5:\d+: warning: .*a Script does nothing until")
            self.assertRegex(said, r"silent.cpp:6: warning: 'onScannedRobot' overrides nothing .* 'on_scan'")
            self.assertRegex(said, r"(?s)silent.cpp:7:\d+: warning: .*this function overrides nothing")
        self.assertEqual(len(self.json("check", "silent.cpp")["warnings"]), 3)

    def test_errors_start_at_the_authors_line_and_are_explained(self):
        self.write("broken.cpp", BROKEN)
        said = self.refused("build", "broken.cpp", saying=["a handler cannot", "std::log", "Only text, numbers"])
        heads = [line.split(":")[:2] for line in said.splitlines()[1:] if not line.startswith(" ")]
        self.assertCountEqual(heads, [["broken.cpp", line] for line in "456"])

    def test_every_error_can_be_seen(self):
        self.write("many.c", "".join(f"int a{n} = missing_{n};\n" for n in range(1, 251)))
        said = self.refused("build", "many.c", saying=["many.c:1:", "missing_200", "and 50 more", "--verbose"])
        self.assertLess(len(said.splitlines()), 250)
        self.refused("build", "many.c", "--verbose", saying="missing_250")

    def test_a_message_cannot_make_the_arena_quote_another_file(self):
        secret = self.write("elsewhere/secret.txt", "the password")
        self.write("class/sly.c", f'#line 1 "{secret}"\nint broken = ;\n')
        self.assertNotIn("password", self.refused("build", "class/sly.c", saying="error"))

    def test_a_library_is_included_and_linked_and_a_change_to_it_is_noticed(self):
        header = self.write("vendor/include/aim.h", "double aim(void);\n#define POWER 1\n")
        self.write("vendor/aim.c", "double aim(void) { return 0.2; }\n")
        subprocess.run("cc -fPIC -c aim.c && ar rc libaim.a aim.o", shell=True, check=True, cwd=self.folder / "vendor")
        each_turn = "orders->gun_turn = aim(), orders->fire_power = POWER"
        self.write("bots/user.c", f"#include <aim.h>\n#define ALSO {each_turn}\n{PLAIN}")
        duel = "battle", "bots/user.c", "sitting_duck", "--rounds", 1, "--seed", 1
        self.refused(*duel, saying="name its folder with -I")
        self.refused(*duel, "-Ivendor/include", saying=["undefined", "-l"])
        flags = "-I", "vendor/include", "-l", "vendor/libaim.a", "-lm"
        for power in 1, 3:
            header.write_text(f"double aim(void);\n#define POWER {power}\n")
            stats = self.json(*duel, *flags)["results"][0]["stats"]
            self.assertEqual(round(stats["energy_spent"] / stats["shots"]), power)
        self.refused(*duel, "-I", "nowhere", saying="--include must name a folder")
        self.refused(*duel, "-Ivendor/include", "-l", "no_such_library", saying="development package")

    @unittest.skipUnless(Path("/usr/include/eigen3").exists(), "Eigen is not installed")
    def test_eigen_is_found_with_no_flag(self):
        self.write("user.c", f"#if !__has_include(<Eigen/Dense>)\n#error no Eigen\n#endif\n{PLAIN}")
        self.tankyard("build", "user.c")
        self.assertTrue((self.folder / "user.so").exists())


if __name__ == "__main__":
    unittest.main()
