"""Entries as they arrive: in zips, in a course's download, and in several files."""

import sqlite3
import struct
import unittest
import zipfile
from contextlib import closing

from arena import ArenaTest
from downloads import BROKEN, C_BOT, HALF_A_BOT, OTHER_HALF, QUICK, TREE, sample, zipped

ROAMER = """<root BTCPP_format="4"><include path="skills.xml"/>
<BehaviorTree ID="Main"><SubTree ID="Roam"/></BehaviorTree></root>"""
SKILLS = '<root BTCPP_format="4"><BehaviorTree ID="Roam"><Patrol/></BehaviorTree></root>'


class EntriesTest(ArenaTest):
    def enter(self, *entries):
        """The names that played, but for two samples, and each rejection's reason by name."""
        result = self.json("tournament", "sitting_duck", "fire", *entries, "--format", "gauntlet", *QUICK)
        played = {row["name"] for row in result["standings"]} - {"sitting_duck", "fire"}
        return played, {row["name"]: row["reason"] for row in result["rejected"]}

    def write_all(self, files):
        for name, content in files.items():
            self.write(name, content)


class Downloads(EntriesTest):
    def test_moodle(self):
        self.write("download.zip", zipped({
            "Zoë O'Neil_11_assignsubmission_file/bot.xml": TREE,
            "Ann Lee_12_assignsubmission_file/work.zip": zipped({"work/inner.zip": zipped({
                "v2/bot.c": HALF_A_BOT, "v2/far.c": OTHER_HALF, "__MACOSX/v2/._bot.c": b"\0\5"})}),
            "Ann Lee_12_assignsubmission_file/report.pdf": "%PDF",
            "Ann Lee_13_assignsubmission_file_/test.xml": TREE,
            "Bo Wu_14_assignsubmission_file_bot.c": C_BOT.encode("utf-16"),
            "Cy Roy_15_assignsubmission_file/essay.docx": "x",
            "Di Ng_16_assignsubmission_file/": "",
            "Ed Po_17_assignsubmission_onlinetext/onlinetext.html": "see my mail",
            "Fay Li_18_assignsubmission_file/mine.c": BROKEN,
            "Gil Ma_19_assignsubmission_file/bot.zip": "not a zip",
        }))
        played, rejected = self.enter("download.zip")
        self.assertEqual(played, {"Zoë O'Neil", "Ann Lee", "Ann Lee#2", "Bo Wu"})
        said = {"Cy Roy": "only essay.docx", "Di Ng": "no file", "Ed Po": "onlinetext.html",
                "Fay Li": "mine.c:1", "Gil Ma": "'bot.zip' is not a zip"}
        self.assertEqual(rejected.keys(), said.keys())
        for name, phrase in said.items():
            self.assertIn(phrase, rejected[name])

    def test_canvas_joins_each_students_newest_files(self):
        self.write("download.zip", zipped({
            "leeann_1_98_bot.c": BROKEN,
            "leeann_1_99_aim.h": "#error old",
            "leeann_LATE_1_100_bot-1.c": '#include "aim.h"\n#include "r2-2.h"\n' + HALF_A_BOT,
            "leeann_LATE_1_101_aim-1.h": OTHER_HALF,
            "leeann_LATE_1_102_r2-2.h": "",
            "wubo_2_50_first.xml": TREE,
            "wubo_2_51_second.c": '#include "aim.h"\n' + C_BOT,
            "roycy_3_60_roamer.xml": ROAMER,
            "roycy_3_61_skills.xml": SKILLS,
            "ngdi_4_link.html": "<a>",
        }))
        played, rejected = self.enter("download.zip")
        self.assertEqual((played, rejected.keys()), ({"leeann", "roycy"}, {"wubo", "ngdi"}))
        self.assertIn("aim.h: No such file", rejected["wubo"].replace("' file not found", ": No such file"))

    def test_a_sweep_is_no_canvas_download(self):
        self.write_all({"sweep/bot_10_20_x.xml": TREE, "sweep/bot_10_30_x.xml": TREE})
        self.assertEqual(self.enter("sweep"), ({"bot_10_20_x", "bot_10_30_x"}, {}))

    def test_a_zip_is_a_bot_or_a_folder_of_them(self):
        self.write("mine.zip", zipped({"mine-main/README.md": "", "mine-main\\src\\bot.so": sample("walls")}))
        self.write("class.zip", zipped({"class/ann.xml": TREE, "class/bea.zip": zipped({"b.xml": TREE})}))
        self.assertEqual(self.enter("mine.zip", "class.zip"), ({"mine", "ann", "bea"}, {}))
        hashes = [self.json("battle", bot, "fire", "--rounds", 1, "--seed", 1)["hash"] for bot in ("mine.zip", "walls")]
        self.assertEqual(*hashes)
        self.assertEqual([bot["name"] for bot in self.json("bots", "class.zip")["bots"]], ["ann", "bea"])

    def test_wrappers_hide_nobody(self):
        self.write("inbox/download.zip", zipped({"inner.zip": zipped({"ann/bot.xml": TREE, "bob.pdf": "x"})}))
        played, rejected = self.enter("inbox")
        self.assertEqual((played, rejected.keys()), ({"ann"}, {"bob"}))

    def test_a_zipped_bot_keeps_its_data(self):
        hashes = set()
        for weights in "1", "2":
            self.write("ann.zip", zipped({"bot.c": HALF_A_BOT, "far.c": OTHER_HALF, "bot.data/weights": weights}))
            self.tankyard("tournament", "ann.zip", "fire", *QUICK, "--db", "t.db")
            with closing(sqlite3.connect(self.folder / "t.db")) as database:
                hashes.update(database.execute("SELECT content_hash FROM entrants WHERE name = 'ann'"))
        self.assertEqual(len(hashes), 2)

    def test_names_from_windows(self):
        self.write("class.zip", zipped({"MXller.xml": TREE, "ann.xml": TREE}).replace(b"MXller", b"M\x81ller"))
        self.assertEqual(self.enter("class.zip", "--encoding", "cp850"), ({"Müller", "ann"}, {}))


class HostileZips(EntriesTest):
    def test_nothing_lands_outside(self):
        link = zipfile.ZipInfo("out")
        link.external_attr = 0o120777 << 16
        self.write("class.zip", zipped({
            "ann.xml": TREE,
            "../../../../../up.xml": TREE,
            f"{self.folder}/root.xml": TREE,
            "eve.zip": zipped({link: str(self.folder), "out/linked.txt": "x", "..\\..\\..\\..\\..\\back.xml": TREE}),
        }))
        played, rejected = self.enter("class.zip")
        self.assertEqual((played, rejected.keys()), ({"ann"}, {"eve", "up", "root"}))
        self.assertIn("leads out of the archive", rejected["up"])
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"class.zip", ".cache"})
        self.assertEqual([path for path in self.folder.rglob("*") if path.stem in ("up", "root", "back")], [])

    def test_limits_stop_one_entry_only(self):
        deep = zipped({"bot.xml": TREE})
        for _ in range(4):
            deep = zipped({"again.zip": deep})
        huge = bytearray(zipped({"bot.xml": TREE}))
        for header, offset in (b"PK\3\4", 22), (b"PK\1\2", 24):
            struct.pack_into("<I", huge, huge.index(header) + offset, 1 << 30)
        self.write_all({"class/deep.zip": deep, "class/huge.zip": bytes(huge), "class/ann.xml": TREE,
                        "class/many.zip": zipped({f".{number}": "" for number in range(20_001)})})
        played, rejected = self.enter("class")
        self.assertEqual(played, {"ann"})
        for name, phrase in {"deep": "too deep", "huge": "more than 256 MiB", "many": "more than 20000 files"}.items():
            self.assertIn(phrase, rejected[name])

    def test_a_download_that_was_cut_short_is_refused(self):
        self.write("class.zip", zipped({"ann.xml": TREE, "bea.xml": TREE})[:-30])
        self.refused("tournament", "class.zip", saying=["'class.zip'", "cut short"])


class Parts(EntriesTest):
    def test_a_folder_of_one_bots_sources_is_that_bot(self):
        self.write_all({"two_files/bot.c": HALF_A_BOT, "two_files/aim.c": OTHER_HALF,
                        "included/bot.c": '#include "aim.c"\n' + HALF_A_BOT, "included/aim.c": OTHER_HALF})
        self.assertEqual(self.enter("two_files", "included"), ({"two_files", "included"}, {}))

    def test_an_included_tree_is_no_entrant(self):
        self.write_all({"entries/roamer.xml": ROAMER, "entries/skills.xml": SKILLS,
                        "entries/bea/roamer.xml": ROAMER, "entries/bea/skills.xml": SKILLS})
        self.assertEqual(self.enter("entries"), ({"roamer", "bea"}, {}))

    def test_what_nobody_uses_keeps_its_row(self):
        self.write_all({"class/ann.c": '#include "common/far.h"\n' + HALF_A_BOT,
                        "class/common/far.h": OTHER_HALF, "class/bob.c": "int forgot(void) { return 1; }",
                        "class/cy.h": C_BOT, "class/di.rar": "x", "class/ann.pdf": "x", "class/notes.txt": "x"})
        played, rejected = self.enter("class")
        self.assertEqual((played, rejected.keys()), ({"ann"}, {"bob", "cy", "di", "notes"}))
        for name, file in {"bob": "bob.c", "cy": "cy.h", "di": "di.rar"}.items():
            self.assertIn(file, rejected[name])

    def test_utf16_gets_one_line(self):
        self.write_all({"wide.c": C_BOT.encode("utf-16"), "bare.c": C_BOT.encode("utf-16-be"),
                        "head.c": '#include "wide.h"\n' + C_BOT, "wide.h": "int x;".encode("utf-16")})
        for bot in "wide.c", "bare.c", "head.c":
            self.assertEqual(self.refused("battle", bot, "walls", saying="UTF-16").count("\n"), 1)


if __name__ == "__main__":
    unittest.main()
