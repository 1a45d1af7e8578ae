"""What `publish` writes, read as files."""

import re
import unittest
import zipfile
from xml.etree import ElementTree

from arena import SOURCE
from winter_cup import HOSTILE, RULES, WinterCupTest


def sheet_rows(path):
    """Each row by its headings, with numbers as floats and text as strings."""
    with zipfile.ZipFile(path) as book:
        strings = ["".join(item.itertext()) for item in ElementTree.fromstring(book.read("xl/sharedStrings.xml"))]
        sheet = ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml"))
    assert sheet.find(".//{*}f") is None, "a formula"
    rows = []
    for row in sheet.iterfind(".//{*}row"):
        rows.append({cell.attrib["r"][0]: strings[int(cell[0].text or "")] if cell.get("t") == "s"
                     else float(cell[0].text or "") for cell in row if len(cell)})
    return [{title: row.get(column) for column, title in rows[0].items()} for row in rows[1:]]


class Publish(WinterCupTest):
    def pages(self, folder):
        return {str(path.relative_to(self.folder / folder)): path.read_text()
                for path in (self.folder / folder).rglob("*") if path.is_file() and path.suffix != ".xlsx"}

    def test_from_a_download_to_a_site_and_grades(self):
        standings = self.play_cup()["standings"]
        (self.folder / "download.zip").unlink()
        self.tankyard("publish", "cup.db", "site/", "--private", "feedback/")

        site = self.pages("site")
        for name, text in site.items():
            public = re.sub(r'data-frames="[^"]*"', "", name + text)
            self.assertNotRegex(public, r"(?i)[79]0010\d|realname|eve.ng|secret_sauce|private_name|\w\.(c|so)\b|SIGSEGV"
                                        r"|assignsubmission|<img|" + re.escape(self.folder.name), name)
            for link in re.findall(r'(?:href|src)="([^"#]+)', text) if name.endswith(".html") else []:
                self.assertTrue(((self.folder / "site" / name).parent / link).is_file(), (name, link))
        self.assertRegex(site["index.html"], r"(?s)<h1>Winter &lt;Cup&gt;</h1>.*<time .*Di Po.*Did not compile.*Fay Li")
        for phrase in "Its best battle", "Its worst battle", "Hit rate":
            self.assertIn(phrase, site["bots/zoe-muller.html"])

        grades = {row["Shown as"]: row for row in sheet_rows(self.folder / "feedback/grades.xlsx")}
        self.assertEqual(grades.keys(), {"Zoë Müller", "Red Rocket", HOSTILE, "Cy Roy", "Di Po", "Fay Li"})
        for row in standings:
            self.assertEqual(grades[row["name"]]["Rank"], row["rank"])
            self.assertAlmostEqual(grades[row["name"]]["APS"], row["aps"])
        self.assertEqual(grades["Red Rocket"]["Name"], "Ann Realname")
        self.assertEqual([grades["Fay Li"][key] for key in ("Id", "Status", "APS")],
                         ["0700106", "Handed in nothing", None])
        self.assertIn("broken.c", grades["Di Po"]["Remarks"])

        feedback = self.pages("feedback")
        for name, phrase in {"Di Po": "secret_sauce", "Cy Roy": "crasher.c:"}.items():
            self.assertEqual([page for page, text in feedback.items() if phrase in text], [grades[name]["Feedback"]])
        self.assertRegex(feedback[grades[HOSTILE]["Feedback"]], r"(?s)Weaknesses.*Worst rounds.*data-frames")

    def test_it_replaces_its_own_files_only(self):
        self.tankyard("tournament", "walls", "fire", "crazy", "--db", "t.db", *RULES)
        self.write("mine/index.html", "mine")
        self.refused("publish", "t.db", "mine", saying="would be lost")
        self.refused("publish", "t.db", "site", "--private", "./site/notes/", saying="public site")
        self.write("site/CNAME", "mine")
        self.tankyard("publish", "t.db", "site")
        self.assertIn("bots/crazy.html", self.pages("site"))

        self.tankyard("tournament", "walls", "fire", "--db", "t.db", *RULES)
        self.tankyard("publish", "t.db", "site")
        site = self.pages("site")
        self.assertEqual([name for name, text in site.items() if "crazy" in name + re.sub('frames=".*', "", text)], [])
        self.assertEqual(site["CNAME"], "mine")
        self.assertIn("rank 1 after run 2", site["index.html"])

    def test_the_budget_holds_and_the_final_comes_first(self):
        self.tankyard("tournament", "walls", "fire", "crazy", "tracker", "--format", "knockout", "--db", "t.db", *RULES)
        everything = self.json("publish", "t.db", "site")["battles"]
        self.assertLess(self.json("publish", "t.db", "site", "--budget", 0.05)["battles"], everything)
        battles = self.pages("site/battles").values()
        self.assertLessEqual(sum(len(page.encode()) for page in battles), 50_000)
        self.assertTrue(any("Final, battle 1" in page for page in battles))

    def test_a_database_of_release_1(self):
        self.write("old.db", (SOURCE / "tests/tournament/samples/version-1.db").read_bytes())
        bots = self.json("publish", "old.db", "site", "--private", "feedback")["bots"]
        self.assertEqual(len(self.pages("site/bots")), bots)
        self.assertGreaterEqual(len(sheet_rows(self.folder / "feedback/grades.xlsx")), bots)


if __name__ == "__main__":
    unittest.main()
