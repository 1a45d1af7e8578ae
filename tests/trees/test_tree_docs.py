"""Every example in docs/behaviour-trees.md fights, or is part of the boss."""

import re
import unittest

from arena import SOURCE, ArenaTest

PAGE = (SOURCE / "docs/behaviour-trees.md").read_text()


def squeezed(text):
    return "".join(text.split())


class DocsTest(ArenaTest):
    def test_examples(self):
        bots = []
        for language, code in re.findall(r"```(xml|cpp)\n(.*?)```", PAGE, re.S):
            named = re.match(r"(?://|<!--) (\S+\.(?:xml|cpp))", code)
            if not named:
                self.assertIn(squeezed(code), squeezed((SOURCE / f"bots/boss/boss.{language}").read_text()))
                continue
            self.write(named[1], code)
            if ".data/" not in named[1]:
                bots.append(named[1])
        self.assertGreaterEqual(len(bots), 4)
        for bot in bots:
            with self.subTest(bot):
                result = self.json("battle", bot, "sitting_duck", "--rounds", 3, "--seed", 1)["results"][0]
                self.assertEqual((result["faults"], result["firsts"]), ([], 3))


if __name__ == "__main__":
    unittest.main()
