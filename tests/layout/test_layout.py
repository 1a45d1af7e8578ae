"""Dependencies point one way, and the docs' links lead somewhere."""

import re
import unittest

from arena import SOURCE

BELOW_MATCH = {"support", "referee", "host", "replay"}
MAY_USE = {
    "support": set(),
    "referee": set(),
    "tree_bot": set(),
    "ranking": set(),
    "host": {"support", "referee"},
    "replay": {"support", "referee"},
    "match": BELOW_MATCH,
    "tournament": BELOW_MATCH | {"match", "ranking"},
    "window": BELOW_MATCH | {"match", "ranking", "tournament"},
    "cli": BELOW_MATCH | {"match", "ranking", "tournament", "window"},
}
LIBRARY_USERS = {"SFML": "window", "imgui": "window", "boost": "host", "seccomp": "host", "sqlite3": "tournament", "CLI": "cli"}


def includes(folder):
    """Each (file, included name) beneath a folder."""
    found = [
        (path.relative_to(SOURCE), name)
        for path in (SOURCE / folder).rglob("*")
        if path.suffix in (".cpp", ".hpp", ".h")
        for name in re.findall(r'^#include [<"](.+?)[>"]', path.read_text(), re.M)
    ]
    assert found, folder
    return found


class Layout(unittest.TestCase):
    def test_arena_parts_use_only_those_below(self):
        self.assertEqual({path.parent.name for path in SOURCE.glob("arena/*/CMakeLists.txt")}, set(MAY_USE))
        for part, allowed in MAY_USE.items():
            for path, name in includes(f"arena/{part}"):
                used = re.split(r"[/.]", name)[0]
                if used in MAY_USE:
                    self.assertIn(used, allowed | {part}, path)
                self.assertEqual(LIBRARY_USERS.get(used, part), part, f"{path} includes {name}")

    def test_the_referee_has_no_io_clock_or_threads(self):
        for path, name in includes("arena/referee"):
            self.assertNotRegex(name, r"stream|stdio|filesystem|chrono|time|thread|mutex|unordered|unistd|dlfcn", path)

    def test_the_sdk_and_the_samples_stand_alone(self):
        for path, name in includes("sdk/include") + includes("bots"):
            standard = re.fullmatch(r"\w+|std(def|int)\.h|string\.h|cxxabi\.h", name)
            xml = name == "pugixml.hpp" and "xml" in str(path)
            self.assertTrue(standard or xml or name.startswith("tankyard/") or (SOURCE / path.parent / name).exists(), f"{path}: {name}")
        for path in SOURCE.glob("bots/*/*pp"):
            self.assertNotRegex(path.read_text(), r"\bdetail(::|/)", path)

    def test_links_in_the_docs(self):
        for page in [SOURCE / "README.md", *SOURCE.glob("docs/*.md")]:
            prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
            for target in re.findall(r"\]\((?!http)([^)#]+)", prose):
                self.assertTrue((page.parent / target).exists(), f"{page.name} links to {target}")
        for page in SOURCE.glob("docs/*.md"):
            self.assertIn(f"(docs/{page.name})", (SOURCE / "README.md").read_text())


if __name__ == "__main__":
    unittest.main()
