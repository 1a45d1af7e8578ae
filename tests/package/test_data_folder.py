"""tankyard_add_bot() brings a bot's data folder along."""

import shutil
import subprocess
import unittest

from arena import SOURCE, ArenaTest

PROJECT = f"""cmake_minimum_required(VERSION 3.21)
project(keeper LANGUAGES C)
add_library(tankyard::sdk INTERFACE IMPORTED)
target_include_directories(tankyard::sdk INTERFACE "{SOURCE}/sdk/include")
include("{SOURCE}/sdk/cmake/tankyard-add-bot.cmake")
tankyard_add_bot(chatty chatty.c)
"""


class DataFolder(ArenaTest):
    def cmake(self, *args):
        subprocess.run(["cmake", *args], cwd=self.folder, check=True, capture_output=True)

    def test_a_folder_that_is_made_or_changed_later_reaches_the_plugin(self):
        self.write("CMakeLists.txt", PROJECT)
        shutil.copy(SOURCE / "tests/cli/chatty.c", self.folder)
        self.cmake("-B", "build", "-GNinja")
        for count in 4, 7:
            self.write("chatty.data/saved.bin", str(count))
            self.cmake("--build", "build")
            self.tankyard("battle", "build/chatty.so", "hunter", "--rounds", 1, "--quiet", "--save-data", "out")
            self.assertEqual((self.folder / "out/chatty.bin").read_text(), str(count + 1))


if __name__ == "__main__":
    unittest.main()
