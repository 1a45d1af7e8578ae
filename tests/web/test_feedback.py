"""The grades, and what a page of feedback says."""

import unittest

from downloads import BROKEN, C_BOT, sample
from published import PublishedTest, c_bot, quick, section, table_rows, words

CLASS = {"Ann Lee": "tracker", "Bea Ho": "fire", "Cy Ode": "walls", "Di Po": "sitting_duck"}
TWO_BUGS = """
#include <stdlib.h>
static void early(void) { *(volatile int*)0 = 1; }
static void late(void) { *(volatile int*)8 = 1; }
""" + c_bot("if (seen->turn == 3) seen->round == 1 ? early() : late()")


class Grades(PublishedTest):
    def test_everyone_has_a_row_and_a_group_shares_its_result(self):
        self.write("class/Red.c", C_BOT)
        self.write("class/Blue.c", "/* Ours. */\n" + C_BOT)
        self.write("class/Eve Ng.so", sample("walls"))
        self.write("class/notes.pdf", "%PDF")
        self.write("class.csv", "name,id,group\nAnn Lee,101,Red\nBea Ho,102,Red\nCy Ode,103,Blue\nDi Po,104,Blue\n"
                                "Eve Ng,105,\nFay Li,106,\n")
        played = self.json("tournament", "class", "--roster", "class.csv", "--db", "class.db", *quick())
        self.publish()
        grades = self.grades()
        self.assertEqual(len(grades), 7)
        aps = {row["name"]: row["aps"] for row in played["standings"]}
        for student, group in ("Ann Lee", "Red"), ("Bea Ho", "Red"), ("Cy Ode", "Blue"), ("Di Po", "Blue"):
            self.assertEqual(grades[student]["Group"], group)
            self.assertAlmostEqual(grades[student]["APS"], aps[group])
        self.assertEqual(grades["Ann Lee"]["Shown as"], grades["Bea Ho"]["Shown as"])
        self.assertEqual([grades["Bea Ho"]["Id"], grades["Fay Li"]["Status"]], ["102", "Handed in nothing"])
        self.assertEqual([row["File"] for row in grades.values() if not row["Id"]], ["notes.pdf"])

        self.assertRegex(grades["Ann Lee"]["Flags"], "same as .*Blue")
        self.assertIn("no source", grades["Eve Ng"]["Flags"])
        page = words(self.feedback("Ann Lee"))
        self.assertIn("a group of 2", page)
        self.assertNotRegex(page, "same as|Blue|Bea Ho")
        self.assertNotRegex(self.public_text(), r"\b(Red|Blue)\b")

    def test_a_cup_adds_to_the_leagues_rows(self):
        self.play({**CLASS, "Eve Ng": ("bot.c", BROKEN)})
        self.publish()
        league = self.grades()
        cup = self.json("tournament", "--qualify", "class.db", "--top", 2, "--db", "class.db", *quick())["standings"]
        self.publish(battles=True)
        grades = self.grades()
        self.assertEqual({name: {key: row[key] for key in league[name]} for name, row in grades.items()}, league)
        in_cup = {name: (row["Cup rank"], row["Cup result"]) for name, row in grades.items() if row["Cup rank"]}
        self.assertEqual(in_cup, {cup[0]["name"]: (1, "Won: Final"), cup[1]["name"]: (2, "Lost: Final")})
        self.assertIn("Final: ", words(section(self.feedback(cup[0]["name"]), "cup")))
        self.assertIn("data-frames", section(self.feedback("Di Po"), "worst-battle"))
        self.assertEqual(self.addresses().keys(), {league[row["name"]]["Shown as"] for row in cup})

    def test_a_cup_in_its_own_database_leaves_the_leagues_files(self):
        self.play(CLASS)
        self.publish()
        league = self.grades()
        self.tankyard("tournament", "--qualify", "class.db", "--top", 2, "--db", "cup.db", *quick())
        for _ in range(2):
            done = self.tankyard("publish", "cup.db", "site", "--private", "private", "--budget", 0)
            self.assertIn("private/cup/grades.xlsx", done.stdout)
        self.assertEqual(self.grades(), league)
        cup = self.grades("private/cup")
        self.assertEqual(len(cup), 2)
        for name, row in cup.items():
            self.assertEqual(row["Shown as"], league[name]["Shown as"])

    def test_an_unfinished_run_says_so_everywhere(self):
        self.play(CLASS, "--shard", "1/2")
        notice = "is unfinished: 3 of its 6 battles"
        self.assertIn(notice, self.publish().stderr)
        for student, row in self.grades().items():
            self.assertEqual(row["Status"], "Unfinished run")
            self.assertIn(notice, row["Remarks"])
            self.assertIn(notice, self.feedback(student))
        self.assertIn(notice, self.pages("site")["index.html"])
        self.assertFalse(self.json("publish", "class.db", "site", "--budget", 0)["complete"])

        self.play(CLASS)
        self.assertNotIn("unfinished", self.publish().stderr + self.feedback("Ann Lee"))
        self.assertEqual(self.grades()["Ann Lee"]["Status"], "Played")


class Feedback(PublishedTest):
    def test_each_bug_has_its_line(self):
        self.play({"Ann Lee": "fire", "Bea Ho": "walls", "Cy Ode": ("bugs.c", TWO_BUGS)}, rounds=5)
        self.publish()
        faults = words(section(self.feedback("Cy Ode"), "faults"))
        self.assertRegex(faults, r"crash, 4 times.*bugs\.c:4 crash, 2 times.*bugs\.c:3")
        self.assertIn("a third fault in one battle forfeits the rest of that battle, as it did in 2 of 2", faults)
        weaknesses = words(section(self.feedback("Cy Ode"), "weaknesses"))
        self.assertIn("forfeited 10 of its 10 rounds", weaknesses)
        self.assertNotIn("radar", weaknesses)

    def test_the_worst_rounds_are_those_of_rankings(self):
        self.tankyard("tournament", "fire", "tracker", "sitting_duck", "--rounds", 4, "--battles", 2, "--seed", 1,
                      "--inactivity", 100, "--db", "class.db")
        self.publish()
        for bot in "fire", "sitting_duck":
            expected = self.json("rankings", "class.db", "--bot", bot, "--worst", 5)["worst_rounds"]
            self.assertEqual([row[:3] for row in table_rows(section(self.feedback(bot), "worst-rounds"))],
                             [[one["opponent"], str(one["battle"]), str(one["round"])] for one in expected])
        self.assertIn("Turn the radar", self.feedback("sitting_duck"))
        self.assertRegex(words(self.feedback("fire")), "APS, the average percentage score, is .* after ± says")

    def test_a_melee_counts_battles_rather_than_rounds(self):
        self.play(CLASS, "--format", "melee", battles=2)
        self.publish()
        self.assertEqual([row[-1] for row in table_rows(section(self.feedback("Di Po"), "opponents"))], ["2"] * 3)


if __name__ == "__main__":
    unittest.main()
