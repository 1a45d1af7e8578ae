"""Where the arena's build looks for its libraries."""

import os
import shutil
import unittest

from arena import SOURCE
from project import ProjectTest


class FindingLibraries(ProjectTest):
    def configure(self, folder, status=0, **env):
        return self.shell("cmake", "-S", SOURCE, "-B", folder, "-GNinja", "-DTANKYARD_WINDOW=OFF", status=status, **env)

    def test_an_environment_on_the_path_lends_none_unless_it_is_named(self):
        conda = self.folder / "conda"
        for package in "fmt", "spdlog", "pugixml":
            self.write(f"conda/lib/cmake/{package}/{package}-config.cmake", 'message(FATAL_ERROR "the wrong copy")')
        (conda / "bin").mkdir()
        (conda / "bin/pkg-config").symlink_to(shutil.which("pkg-config"))

        self.configure("usual", PATH=f"{conda}/bin:{os.environ['PATH']}")
        self.assertIn(f"{conda}/bin/pkg-config", (self.folder / "usual/CMakeCache.txt").read_text())
        self.assertIn("the wrong copy", self.configure("named", status=1, CMAKE_PREFIX_PATH=str(conda)))


if __name__ == "__main__":
    unittest.main()
