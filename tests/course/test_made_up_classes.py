"""Over seeded, awkward classes: no entry reaches the wrong student, and no entry or student vanishes."""

import random
import unittest
from collections import Counter
from dataclasses import dataclass

from class_test import ClassTest, tree
from downloads import zipped

# Few, so that namesakes and reversed names are common.
NAMES = ["Li", "Wei", "Ann", "Lee", "Zoë", "O'Neil", "Kim", "Bo-Ra"]
LOGINS = [start + name + end for start in ("", "bo-", "a_") for name in ("kim", "lee") for end in ("", "2", "x")]


@dataclass
class Person:
    first: str
    last: str
    number: int
    login: str
    file: str = ""

    @property
    def name(self):
        return f"{self.first} {self.last}"


def canvas_name(person):
    return "".join(filter(str.isalnum, person.last + person.first)).lower()


LAYOUTS = {
    "moodle": lambda p: f"{p.name}_{p.number}_assignsubmission_file/{p.file}",
    "canvas": lambda p: f"{canvas_name(p)}_{p.number}_{9000 + p.number}_{p.file}",
    "blackboard": lambda p: f"The_Cup_{p.login}_attempt_2026-11-06-10-15-00_{p.file}",
    "brightspace": lambda p: f"{p.number}-77 - {p.name} - Sep 24, 2026 926 PM/{p.file}",
    "classroom": lambda p: f"the-cup-{p.login}/{p.file}",
    "logins": lambda p: f"{p.login}/{p.file}",
}
# The platform's; a school's own, which clash with them; and ids that a spreadsheet has ruined.
IDS = {
    "platform": lambda person, count: person.number,
    "school": lambda person, count: person.number % count + 1,
    "ruined": lambda person, count: "2.02311E+11",
}


class MadeUpClasses(ClassTest):
    def check_class(self, draw):
        """Gives the number of entries of students on the roster, and how many reached them."""
        count = draw.randint(6, 14)
        numbers = draw.sample(range(1, count + 1), count)
        logins = draw.sample(LOGINS, count)
        people = [Person(*draw.sample(NAMES, 2), number, login) for number, login in zip(numbers, logins)]
        layout, ids = draw.choice(list(LAYOUTS)), draw.choice(list(IDS))
        files = {}
        for person in draw.sample(people, count - draw.randint(0, 3)):
            person.file = f"bot{person.number}x" + draw.choice([".xml", ".xml", ".xml", ".7z", ".txt"])
            files[LAYOUTS[layout](person)] = tree(person.number)
        listed = draw.sample(people, count - draw.randint(0, 2))
        # With no key but a name, a namesake who is missing from the roster cannot be told from the student.
        if ids != "platform" and layout in ("moodle", "canvas", "brightspace"):
            words = Counter(frozenset((person.first, person.last)) for person in people)
            listed += [p for p in people if p not in listed and words[frozenset((p.first, p.last))] > 1]
        roster = "name,id,login,display name\n" + "".join(
            f'"{draw.choice([p.name, f"{p.last}, {p.first}"])}",{IDS[ids](p, count)},{p.login},P{p.number}\n'
            for p in listed)
        self.write("class.zip", zipped(files))

        rows = self.decisions("class.zip", roster=roster)
        context = (layout, ids, list(files), roster)
        for person in people:
            shown = [row for row in rows if person.file and person.file in f"{row['plays']} {row.get('problem')}"
                     and row["status"] != "undecided"]
            self.assertEqual(len(shown), 1 if person.file else 0, (person, context))
            for row in shown:
                if "Not on the roster" not in row["note"]:
                    self.assertEqual(row["name"], f"P{person.number}", context)
        own_rows = {row["name"]: row for row in rows}
        self.assertLessEqual({f"P{person.number}" for person in listed}, own_rows.keys(), context)
        statuses = [own_rows[f"P{person.number}"]["status"] for person in listed if person.file]
        self.assertNotIn("absent", statuses, context)
        return len(statuses), len(statuses) - statuses.count("undecided")

    def test_seeded_classes(self):
        entries = reached = 0
        for seed in range(80):
            with self.subTest(seed=seed):
                counts = self.check_class(random.Random(seed))
                entries, reached = entries + counts[0], reached + counts[1]
        # Leaving everything undecided would be safe too.
        self.assertGreater(reached, 0.85 * entries)


if __name__ == "__main__":
    unittest.main()
