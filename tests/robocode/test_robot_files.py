"""Sources in any encoding compile, a jar plays what it was packaged for, and Robocode's libraries are at hand."""

import os
import unittest
from pathlib import Path

from java import API, OURS, JavaTest, compiled, our_classes

QUICKLY = ("sitting_duck", "--rounds", 1, "--inactivity", 0, "--seed", 1)


class Sources(JavaTest):
    def test_names_in_any_script_and_comments_in_any_encoding(self):
        self.env["LC_ALL"] = "C"
        comments = "// 表u, 功能\n".encode("shift_jis") + "/** 坦克 */".encode("gbk") + b" // C:\\users \x81\xff\r"
        self.write("eve/Piñata.java", comments + '''package eve;
            public class Piñata extends robocode.Robot {
                public void run() { out.println("// ñ " + '"' + "/* \\\\" + new Größe().name + Wide.NAME); }
            }'''.encode() + comments)
        self.write("eve/Größe.java", '\ufeffpackage eve; class Größe { String name = "ß" + Old.né; }')
        self.write("eve/Old.java", 'package eve; class Old { static String né = "é"; }'.encode("cp1252") + comments)
        self.write("eve/Wide.java", 'package eve; class Wide { static String NAME = "坦"; } // \\u'.encode("utf-16"))
        self.assertEqual(self.printed("eve/Piñata.java", *QUICKLY), ['// ñ "/* \\ßé坦'])


class JarsWithTeams(JavaTest):
    FILES = {"ours/Messenger.properties": "", "ours/Post.team": (OURS / "Post.team").read_text()}

    def tanks_in(self, bot):
        """The team's members tell of their mail."""
        return "team" if any(" got " in line for line in self.printed(bot, *QUICKLY)) else "robot"

    def test_its_name_says_which_plays(self):
        files = {**our_classes(), **self.FILES}
        jar = self.jar("robots/ours.Messenger_1.0.jar", files)
        self.assertEqual(self.tanks_in(jar), "robot")
        self.assertEqual(self.tanks_in(jar + "/ours.Post"), "team")
        self.assertEqual(len(self.printed("ours.Post", *QUICKLY, "--robots", "robots")), 3)
        self.assertEqual(self.tanks_in(self.jar("ours.Post_1.0.jar", files)), "team")

    def test_a_renamed_jar_is_a_team_only_if_it_can_be_nothing_else(self):
        files = {**our_classes(), **self.FILES}
        self.refused("battle", self.jar("mine.jar", files), "walls",
                     saying=["'mine.jar/ours.Post'", "'mine.jar/ours.Messenger'"])
        manifest = {"META-INF/MANIFEST.MF": "Manifest-Version: 1.0\r\nrobots: ours.Messenger\r\n"}
        self.assertEqual(self.tanks_in(self.jar("mine.jar", {**files, **manifest})), "team")


class Libraries(JavaTest):
    def test_a_library_in_robocodes_folder_is_on_the_class_path_and_follows_the_seed(self):
        library = self.write("src/Intrinsics.java", """package kotlin.jvm.internal;
            public class Intrinsics { public static double draw() { return Math.random(); } }""")
        robot = self.write("src/KBot.java", """public class KBot extends robocode.Robot {
            @Override public void run() { out.println("drew " + kotlin.jvm.internal.Intrinsics.draw()); } }""")
        classes = compiled(library, robot)
        jar = self.jar("KBot.jar", {"KBot.class": classes["KBot.class"], "KBot.properties": ""})
        installed = Path(os.environ["ROBOCODE_HOME"], "libs") if "ROBOCODE_HOME" in os.environ else API.parent
        self.env["ROBOCODE_HOME"] = str(self.folder / "home")
        (self.folder / "home/libs").mkdir(parents=True)
        for file in [*installed.glob("robocode*.jar"), *installed.glob("picocontainer*.jar")]:
            (self.folder / "home/libs" / file.name).symlink_to(file)
        self.refused("battle", jar, *QUICKLY, saying="needs Kotlin's library")

        self.jar("home/libs/kotlin-stdlib-2.4.0.jar", {path: classes[path] for path in classes if "/" in path})
        library.unlink()
        [line] = self.printed(jar, *QUICKLY)
        self.assertRegex(line, r"drew 0\.\d+")
        self.assertEqual(self.printed("src/KBot.java", *QUICKLY), [line])


if __name__ == "__main__":
    unittest.main()
