"""--roster and --fall-back."""

import unittest

from arena import ArenaTest
from downloads import BROKEN, QUICK, TREE, sample, zipped

CLASS = {"Zoë O'Neil", "Jörg Müller"}, {"Ann Lee": "handed in nothing"}


class RosterTest(ArenaTest):
    def enter(self, roster, *more):
        self.write("class.csv", roster)
        result = self.json("tournament", "class", "--roster", "class.csv", *QUICK, *more)
        return {row["name"] for row in result["standings"]}, {row["name"]: row["reason"] for row in result["rejected"]}

    def hand_in(self, *names):
        for name in names:
            self.write(f"class/{name}", TREE)


class Rosters(RosterTest):
    def test_as_spreadsheets_save_them(self):
        self.hand_in("Zoe\u0308 O'Neil_11_assignsubmission_file/b.xml", "mllerjrg_LATE_12_900_b.xml")
        plain = "name,id\nZoë O'Neil,1\nJörg Müller,2\nAnn Lee,3\n"
        for roster in [
            plain,
            plain.replace(",", ";").replace("\n", "\r\n"),
            plain.replace(" ", "\u00a0").replace("ë", "e\u0308") + "---,\n",
            plain.replace(",", "\t").encode("utf-16"),
            plain.replace("\n", "\r").encode("utf-8-sig"),
            "sep=;\nWinter Cup;\n;\n NAME ; Id\nZoë O'Neil ;1\n\n\"Jörg Müller\";2\nAnn Lee;3\nAnn Lee;3\n;\n",
            "Vorname;Nachname;Note\nZoë;O'Neil;1,3\nJörg;Müller;\nAnn;Lee;\n",
        ]:
            with self.subTest(roster):
                self.assertEqual(self.enter(roster), CLASS)

    def test_ids_tell_namesakes_apart_and_display_names_hide_them(self):
        self.hand_in("Ann Lee_7_assignsubmission_file/b.xml", "Robert Wu_8_assignsubmission_file/b.xml", "s0042.xml")
        roster = ("Identifier,Full name,Display name\nParticipant 6,Ann Lee,Red\nParticipant 7,Ann Lee,Blue\n"
                  "Participant 8,Robert Wu,\ns0042,Cy Roy,Green\n")
        self.assertEqual(self.enter(roster), ({"Blue", "Robert Wu", "Green"}, {"Red": "handed in nothing"}))

    def test_namesakes_without_ids_are_not_guessed(self):
        self.hand_in("Ann Lee_7_assignsubmission_file/b.xml", "stranger.xml")
        played, rejected = self.enter("name,nickname\nAnn Lee,Red\nAnn Lee,Blue\n")
        self.assertEqual((played, rejected.keys()), ({"Ann Lee", "stranger"}, {"Red", "Blue"}))
        self.assertIn("fits several rows", rejected["Red"])

    def test_github_classroom(self):
        self.hand_in("tank-cup-zoe-o/src/b.xml", "tank-cup-o/b.xml")
        self.write("class/tank-cup-o/.git/x.xml", "")
        roster = ('"identifier","github_username","github_id","name"\n'
                  '"Zoë O\'Neil","Zoe-O","1",""\n"j@uni.example","o","2","Jörg Müller"\n"Ann Lee","","",""\n')
        self.assertEqual(self.enter(roster), CLASS)

    def test_what_is_no_roster_is_refused(self):
        for roster, phrase in (zipped({"x": ""}), "not CSV"), ("name\n", "lists nobody"), ('name\nA\n"B\nC', "row 3"):
            self.write("class.csv", roster)
            self.refused("tournament", "walls", "fire", "--roster", "class.csv", saying=["'class.csv'", phrase])


class FallingBack(RosterTest):
    def test_the_last_working_version_plays_and_is_marked(self):
        roster = "name\nAnn\nBo\nCy\nDi\n"
        self.hand_in("bo.xml", "cy.xml")
        for name in "fire", "walls":
            self.write("class/ann.so", sample(name))
            self.enter(roster, "--db", "l.db")
        before = self.json("rankings", "l.db")["standings"]
        (self.folder / "class/ann.so").unlink()
        self.write("class/ann.c", BROKEN)
        self.write("class/di.c", BROKEN)
        self.assertEqual(self.enter(roster, "--db", "l.db")[1].keys(), {"Ann", "Di"})

        self.assertEqual(self.enter(roster, "--db", "l.db", "--fall-back")[1].keys(), {"Di"})
        after = self.json("rankings", "l.db")["standings"]
        self.assertEqual([row["name"] for row in after if row.pop("fell_back", False)], ["Ann"])
        self.assertEqual(after, before)
        self.assertIn("earlier version, since the latest cannot: Ann.", self.tankyard("rankings", "l.db").stdout)
        self.refused("tournament", "class", "--fall-back", saying="--db")


if __name__ == "__main__":
    unittest.main()
