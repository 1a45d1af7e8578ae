"""The SDK works with libc++, where that is installed."""

import shutil
import subprocess
import unittest

from arena import SOURCE, ArenaTest

COMPILE = [shutil.which("clang++-19") or "clang++", "-stdlib=libc++", "-std=c++20", "-ffp-contract=off"]


def has_libcxx():
    command = [*COMPILE, "-xc++", "-fsyntax-only", "-include", "version", "/dev/null"]
    return shutil.which(COMPILE[0]) and subprocess.run(command, capture_output=True).returncode == 0


@unittest.skipUnless(has_libcxx(), "it needs Clang and libc++")
class Libcxx(ArenaTest):
    def test_every_header_compiles_and_a_bot_plays_as_with_libstdcxx(self):
        sdk = SOURCE / "sdk" / "include"
        source = self.write("bot.cpp", "".join(f"#include <{path}>\n" for path in sorted(sdk.rglob("*.hpp"))) + f"""
            #include "{SOURCE}/bots/predictor/predictor.cpp"
            using Port = tankyard::bt::PortType<double>;
            static const int checked = [] {{
                for (const char* bad : {{"", "1,5", "1.5x", "0x10", "++1", "+ 1", "1e999", "nan"}})
                    if (Port::parse(bad)) throw std::logic_error(bad);
                if (Port::parse("+0.1") != 0.1 || Port::parse("-2e3") != -2000) throw std::logic_error("misread");
                return 0;
            }}();
            """)
        subprocess.run([*COMPILE, "-shared", "-fPIC", f"-I{sdk}", source, "-o", self.folder / "bot.so"], check=True)
        against = ("crazy", "--rounds", 2, "--seed", 1)
        ours, sample = (self.json("battle", bot, *against)["hash"] for bot in ("bot.so", "predictor"))
        self.assertEqual(ours, sample)


if __name__ == "__main__":
    unittest.main()
