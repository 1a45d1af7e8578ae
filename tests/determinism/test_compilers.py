"""The golden battle is the same under each compiler and setting."""

import platform
import shutil
import subprocess
import unittest
from pathlib import Path

import test_golden
from arena import ArenaTest

# Other processors always have the instruction.
FMA = "-mfma" if platform.machine() == "x86_64" else ""


class Compilers(ArenaTest):
    def check(self, compiler):
        for number, flags in enumerate(("-O0", "-O2", f"-O2 {FMA}")):
            with self.subTest(flags):
                build = self.folder / str(number)
                for step in (
                    ["-S", Path(__file__).parent / "golden", "-B", build, "-GNinja", f"-DCMAKE_CXX_COMPILER={compiler}", f"-DCMAKE_CXX_FLAGS={flags}"],
                    ["--build", build],
                ):
                    done = subprocess.run(["cmake", *step], capture_output=True, text=True)
                    self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
                self.assertEqual(subprocess.check_output(build / "golden", text=True).strip(), test_golden.GOLDEN_HASH)

    def test_gcc(self):
        self.check("g++")

    def test_clang(self):
        self.check(shutil.which("clang++-19") or "clang++")


if __name__ == "__main__":
    unittest.main()
