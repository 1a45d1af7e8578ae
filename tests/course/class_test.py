"""Reads what `tankyard bots` decides about a class."""

from pathlib import Path

from arena import ArenaTest

HERE = Path(__file__).resolve().parent
DOWNLOADS = HERE / "downloads"


def tree(number):
    """A working bot that is unlike those of other numbers."""
    return f'<root BTCPP_format="4"><BehaviorTree ID="M"><Turn angle="{number}"/></BehaviorTree></root>'


def moodle(name, number, file="bot.xml"):
    return f"{name}_{number}_assignsubmission_file/{file}"


class ClassTest(ArenaTest):
    def write_all(self, files):
        for name, content in files.items():
            self.write(name, content)

    def hand_in(self, *names, folder="class"):
        self.write_all({f"{folder}/{name}": tree(number) for number, name in enumerate(names)})

    def decisions(self, *args, roster=None):
        """`roster` is a path, or a CSV's text."""
        if isinstance(roster, (str, bytes)):
            roster = self.write("roster.csv", roster)
        return self.json("bots", *(args or ["class"]), *(["--roster", roster] if roster else []))["bots"]

    def rows(self, *args, roster=None):
        """By student, or else by name."""
        rows = self.decisions(*args, roster=roster)
        by_name = {row["student"] or row["name"]: row for row in rows}
        self.assertEqual(len(by_name), len(rows), rows)
        return by_name

    def outcomes(self, *args, roster=None):
        """For each row, the file that plays, or else its status."""
        return {name: row["plays"] or row["status"] for name, row in self.rows(*args, roster=roster).items()}
