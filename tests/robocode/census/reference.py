"""Plays duels in Debian's Robocode, with no network, and as an unprivileged user."""

import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

LIBRARIES = Path("/usr/share/java")
SAMPLES = Path("/usr/share/games/robocode/robots")
OPENED = ["java.base/sun.net.www.protocol.jar", "java.base/java.lang.reflect", "java.desktop/sun.awt"]
QUICK_FOR_SHORT_BATTLES = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:+DisableExplicitGC")
SECONDS_FOR_A_DUEL = 600


@dataclass
class Duel:
    """What happened. It has no scores if Robocode would not play it."""

    scores: list[int] = field(default_factory=list)
    printed: list[str] = field(default_factory=list)  # By the first robot.
    turns: list[list[float]] = field(default_factory=list)  # Turn, tank, x, y, energy; only from fixed starts.
    seconds: float = 0


def isolation() -> list[str]:
    if os.getuid() != 0:
        return ["unshare", "--map-current-user", "--net"]
    return ["unshare", "--net", "setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"]


def play(jars: list[Path], duels: list[str], java_flags: tuple[str, ...] = ()) -> list[Duel]:
    """Each duel is a line for Reference.java. The package's samples may play too."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        shutil.copytree(SAMPLES, home / "robots")
        for jar in jars:
            shutil.copy(jar, home / "robots")
        (home / "config").mkdir()
        # A fifth of a second for a turn, so that few are skipped on a busy machine.
        (home / "config/robocode.properties").write_text("robocode.cpu.constant=200000000\n")
        shutil.copy(Path(__file__).with_name("Reference.java"), home)
        patterns = [
            "robocode.jar",
            "picocontainer.jar",
            *(f"robocode.{part}-*" for part in ("core", "battle", "host", "repository")),
        ]
        classes = ":".join([folder, *(str(jar) for pattern in patterns for jar in LIBRARIES.glob(pattern))])
        subprocess.run(["javac", "-cp", classes, "Reference.java"], cwd=home, check=True)
        subprocess.run(["chmod", "-R", "a+rwX", home], check=True)
        java = [
            "java",
            "-Xmx512M",
            *java_flags,
            "-Djava.awt.headless=true",
            *(f"--add-opens={name}=ALL-UNNAMED" for name in OPENED),
        ]
        command = [
            "timeout",
            "-sKILL",
            str(SECONDS_FOR_A_DUEL * len(duels)),
            *isolation(),
            *java,
            "-cp",
            classes,
            "Reference",
            folder,
        ]
        done = subprocess.run(
            command, cwd=home, input="\n".join(duels), capture_output=True, text=True, errors="replace"
        )
    results = [Duel()]
    for kind, _, rest in (line.partition(" ") for line in done.stdout.split("\n")):
        if kind == "printed":
            results[-1].printed.append(rest)
        elif kind == "turn":
            results[-1].turns.append([float(word) for word in rest.split()])
        elif kind == "scores":
            results[-1].scores = [int(word) for word in rest.split()]
        elif kind == "seconds":
            results[-1].seconds = float(rest)
            results.append(Duel())
    if len(results) <= len(duels):
        raise RuntimeError(f"Robocode stopped at '{duels[len(results) - 1]}':\n{done.stderr[-2000:]}")
    return results[:-1]
