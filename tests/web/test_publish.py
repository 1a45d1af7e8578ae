"""What `publish` writes, read as files."""

import os
import re
import shutil
import unittest

from arena import SOURCE
from published import PublishedTest, quick, section, words
from winter_cup import HOSTILE, RULES, WinterCupTest


class Publish(WinterCupTest, PublishedTest):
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
        self.assertRegex(site["index.html"], r"(?s)<h1>Winter &lt;Cup&gt;</h1>.*<time .*Did not compile")
        for phrase in "Its best battle", "Its worst battle", "Hit rate":
            self.assertIn(phrase, site["bots/red-rocket.html"])

        grades = self.grades("feedback")
        self.assertEqual(grades.keys(), {"Zoë Müller", "Ann Realname", "Eve Ng", "Cy Roy", "Di Po", "Fay Li"})
        displayed = {"Red Rocket": "Ann Realname", HOSTILE: "Eve Ng"}
        for row in standings:
            graded = grades[displayed.get(row["name"], row["name"])]
            self.assertEqual(graded["Rank"], row["rank"])
            self.assertAlmostEqual(graded["APS"], row["aps"])
        self.assertEqual({grades[name]["Shown as"]: name for name in displayed.values()}, displayed)
        self.assertEqual([grades["Fay Li"][key] for key in ("Id", "Status", "APS")],
                         ["0700106", "Handed in nothing", None])
        self.assertIn("broken.c", grades["Di Po"]["Remarks"])

        feedback = self.pages("feedback")
        for name, phrase in {"Di Po": "secret_sauce", "Cy Roy": "crasher.c:"}.items():
            self.assertEqual([page for page, text in feedback.items() if phrase in text], [grades[name]["Feedback"]])
        self.assertRegex(feedback[grades["Eve Ng"]["Feedback"]], r"(?s)Weaknesses.*Worst rounds.*data-frames")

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

    def test_a_match_leads_from_battle_to_battle_and_on_to_the_final(self):
        bots = "walls", "fire", "crazy", "tracker"
        self.tankyard("tournament", *bots, "--format", "knockout", "--db", "class.db", *quick(battles=3))
        results = re.findall(r"\w+ beat \w+, .*", self.tankyard("rankings", "class.db").stdout)
        self.publish(battles=True)
        site = self.pages("site")
        address = re.search(r'href="([^"]+)" aria-label="Watch: Semi-final 1"', site["index.html"])
        for match, result in ("Semi-final 1", results[0]), ("Final", results[2]):
            for number in 1, 2, 3:
                page = site[address[1]]
                self.assertIn(f"{match}, battle {number} of 3", words(page))
                self.assertIn(result, words(section(page, "match")))
                address = re.search(r'rel="next" href="../([^"]+)"', page)
        self.assertIsNone(address)

    def test_a_leagues_battles_lead_on_too(self):
        self.tankyard("tournament", "walls", "fire", "crazy", "--db", "class.db", *quick(battles=3))
        self.publish(battles=True)
        for page in self.pages("site/battles").values():
            number = int(re.search(r"Battle (\d) of 3", page)[1])
            self.assertEqual(re.findall(r"Next: battle (\d)", page), [] if number == 3 else [str(number + 1)])

    def test_a_database_of_release_1(self):
        self.write("old.db", (SOURCE / "tests/tournament/samples/version-1.db").read_bytes())
        bots = self.json("publish", "old.db", "site", "--private", "feedback")["bots"]
        self.assertEqual(len(self.pages("site/bots")), bots)
        self.assertGreaterEqual(len(self.grades("feedback")), bots)


class Folders(PublishedTest):
    def setUp(self):
        super().setUp()
        self.tankyard("tournament", "walls", "fire", "crazy", "--db", "class.db", *quick())

    def test_an_edited_file_is_neither_replaced_nor_removed(self):
        self.publish()
        self.tankyard("tournament", "walls", "fire", "--db", "class.db", *quick())
        for name in "private/grades.xlsx", "private/crazy.html", "site/index.html", "site/bots/crazy.html":
            written, before = (self.folder / name).read_bytes(), self.pages("site/bots")
            self.write(name, written + b"my marks")
            self.refused("publish", "class.db", "site", "--private", "private", saying=[name, "edited", "rename"])
            self.assertEqual((self.folder / name).read_bytes(), written + b"my marks")
            self.write(name, written)
            self.assertEqual(self.pages("site/bots"), before)
        self.write("private/grades.xlsx", "my marks").rename(self.folder / "private/marks.xlsx")
        self.publish()
        self.assertEqual((self.folder / "private/marks.xlsx").read_text(), "my marks")
        self.assertEqual(self.grades().keys(), {"walls", "fire"})

    def test_a_private_folder_never_becomes_a_site_nor_the_reverse(self):
        self.tankyard("publish", "class.db", "site", "--private", "term/private", "--budget", 0)
        before = self.pages("site"), self.pages("term")
        for site in "term/private", "term":
            self.refused("publish", "class.db", site, saying="private feedback")
        for private in "site", "site/bots/new":
            self.refused("publish", "class.db", "other", "--private", private, saying="public site")
        self.assertEqual((self.pages("site"), self.pages("term")), before)
        self.assertEqual((self.folder / "term/private").stat().st_mode & 0o77, 0)

    def test_the_lists_of_both_versions(self):
        for version in 1, 2:
            shutil.rmtree(self.folder / "private", ignore_errors=True)
            for name in "grades.xlsx", "gone.html":
                os.utime(self.write(f"private/{name}", "as written"), (1000, 1000))
            listed = self.write("private/.tankyard-files", (SOURCE / f"tests/web/samples/files-{version}").read_text())
            os.utime(listed, (1001, 1001))
            self.refused("publish", "class.db", "private", saying="private feedback")
            self.write("private/grades.xlsx", "my marks")
            self.refused("publish", "class.db", "site", "--private", "private", saying="grades.xlsx' was edited")
            (self.folder / "private/grades.xlsx").unlink()
            self.publish()
            self.assertNotIn("gone.html", self.pages("private"))


if __name__ == "__main__":
    unittest.main()
