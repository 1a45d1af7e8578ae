"""For the tests of Java robots, which are skipped where Java or Debian's Robocode is missing."""

import functools
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from arena import BUILD, SOURCE, ArenaTest

API = Path("/usr/share/java/robocode.jar")
ROBOCODE_SAMPLES = Path("/usr/share/games/robocode/robots")
OURS = SOURCE / "tests/robocode/robots/ours"
FACING = ("--start-positions", "(100,100,0),(100,400,0)")


@functools.cache
def compiled(*sources: Path) -> dict[str, bytes]:
    """The class files, by path."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["javac", "-J-XX:TieredStopAtLevel=1", "-Xlint", "-Werror", "-cp", API, "-d", folder, *sources], check=True
        )
        return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*.class")}


def our_classes():
    return compiled(*sorted(OURS.glob("*.java")))


@unittest.skipUnless(shutil.which("javac") and API.exists(), "needs a JDK and Debian's robocode")
class JavaTest(ArenaTest):
    def setUp(self):
        super().setUp()
        # Shared, so that the layer is compiled once.
        self.env["XDG_CACHE_HOME"] = str(BUILD / "java-test-cache")

    def jar(self, name, files):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for inner, content in files.items():
                archive.writestr(inner, content)
        return name

    def packaged(self, robot, version="1.0", **more):
        files = {**our_classes(), f"ours/{robot}.properties": f"robot.version={version}", **more}
        return self.jar(f"robots/ours.{robot}_{version}.jar", files)

    def printed(self, *args):
        """The lines that the bots of a battle printed, without their names."""
        lines = self.tankyard("battle", *args).stderr.splitlines()
        return [line.partition("] ")[2] for line in lines if line.startswith("[")]
