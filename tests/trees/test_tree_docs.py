"""Every example in the pages on behaviour trees fights, or is part of a sample."""

import re
import unittest

from arena import SOURCE, ArenaTest

PAGE = "".join(page.read_text() for page in sorted(SOURCE.glob("docs/*tree*.md")))
SAMPLES = "".join(path.read_text() for name in ("boss", "tactician") for path in SOURCE.glob(f"bots/{name}/*"))


def squeezed(text):
    return "".join(text.split())


class DocsTest(ArenaTest):
    def test_examples(self):
        bots = []
        for code in re.findall(r"```(?:xml|cpp)\n(.*?)```", PAGE, re.S):
            named = re.match(r"(?://|<!--) (\S+\.(?:xml|cpp))", code)
            if not named:
                self.assertIn(squeezed(code), squeezed(SAMPLES))
                continue
            self.write(named[1], code)
            if ".data/" not in named[1]:
                bots.append(named[1])
        self.assertGreaterEqual(len(bots), 5)
        for bot in bots:
            with self.subTest(bot):
                result = self.json("battle", bot, "sitting_duck", "--rounds", 3, "--seed", 1)["results"][0]
                self.assertEqual((result["faults"], result["firsts"]), ([], 3))


if __name__ == "__main__":
    unittest.main()
