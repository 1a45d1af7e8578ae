"""The golden battle, a guided one and a crowded one are the same under each compiler, setting and processor."""

import platform
import shutil
import subprocess
import unittest
from pathlib import Path

import test_golden
from arena import ArenaTest

# Other processors always have the instruction.
FMA = "-mfma" if platform.machine() == "x86_64" else ""
# What golden.cpp plays after the golden battle.
OTHER_BATTLES = [
    ["rocketeer", "dodger", "--rules", "guided", "--rounds", 5],
    [*["hunter"] * 40, "--field", "1600x1600", "--rounds", 1],
]
ARM_COMPILER = "aarch64-linux-gnu-g++"


class Compilers(ArenaTest):
    def check(self, compiler, settings=("-O0", "-O2", f"-O2 {FMA}"), emulator=()):
        others = [self.json("battle", *battle, "--seed", 1)["hash"] for battle in OTHER_BATTLES]
        for number, flags in enumerate(settings):
            with self.subTest(flags):
                build = self.folder / str(number)
                # A build type would add flags of its own.
                options = [f"-DCMAKE_CXX_COMPILER={compiler}", f"-DCMAKE_CXX_FLAGS={flags}", "-DCMAKE_BUILD_TYPE=None"]
                for step in (["-S", Path(__file__).parent / "golden", "-B", build, "-GNinja", *options], ["--build", build]):
                    done = subprocess.run(["cmake", *step], capture_output=True, text=True)
                    self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
                hashes = subprocess.check_output([*emulator, build / "golden"], text=True).split()
                self.assertEqual(hashes, [test_golden.GOLDEN_HASH, *others])

    def test_gcc(self):
        self.check("g++")

    def test_clang(self):
        self.check(shutil.which("clang++-19") or "clang++")

    @unittest.skipUnless(shutil.which(ARM_COMPILER) and shutil.which("qemu-aarch64"), "it needs a cross compiler and QEMU")
    def test_aarch64(self):
        self.check(ARM_COMPILER, ["-O2 -static"], ["qemu-aarch64"])


if __name__ == "__main__":
    unittest.main()
