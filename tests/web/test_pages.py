"""The site and the feedback in Chromium and Firefox, at a desktop's and a phone's width."""

import re
import unittest

from browser import DESKTOP, PHONE, Firefox
from page_test import PageTest
from winter_cup import HOSTILE, RULES


class Site(PageTest):
    def test_from_a_folder_and_from_a_server(self):
        self.play_cup()
        standings = self.play_cup("--format", "knockout")["standings"]
        self.tankyard("publish", "cup.db", "site", "--private", "feedback")
        for size in DESKTOP, PHONE:
            for page in "site/index.html", "site/bots/red-rocket.html", "feedback/eve-ng.html", "feedback/di-po.html":
                self.open(page, size)
                self.assertEqual(self.browser.texts("img"), [])
        self.open("feedback/eve-ng.html")
        self.browser.value("document.querySelector('#worst-battle a').click()")
        self.expect_moment(re.sub(r"\D", "", self.browser.texts("#worst-battle a")[0]), 0)

        self.serve()
        self.open("site/index.html")
        names = [row["name"] for row in standings]
        self.assertIn(HOSTILE, names)
        self.assertEqual(self.browser.texts("td.name"), names)
        self.assertEqual(self.browser.texts(".podium b"), names[:3])
        self.assertEqual(self.browser.texts(".bracket > :last-child .winner a"), names[:1])
        self.browser.value("document.querySelector('.bracket > :last-child .watch').focus()")
        self.browser.press("Enter")
        self.browser.wait_for("parseInt(document.querySelector('.turn')?.textContent.slice(5)) > 0")

    def test_the_report_fits_either_width(self):
        names = [f"{'a_long_name_' * 4}{bot}={bot}" for bot in ("walls", "fire", "crazy", "tracker")]
        self.tankyard("tournament", *names, "--format", "knockout", *RULES, "--html", "r.html")
        for size, tallest in (DESKTOP, 45), (PHONE, 130):
            self.open("r.html", size)
            seen = self.browser.value("""(() => {
              const table = document.querySelector(".wide");
              const column = [...table.querySelectorAll("th")].findIndex((heading) => heading.textContent === "APS");
              const score = table.querySelector("tbody tr").cells[column].getBoundingClientRect();
              const fits = table.scrollWidth <= table.clientWidth;
              return [fits, score.width > 0 && score.right < innerWidth, score.height];
            })()""")
            self.assertEqual(seen[:2], [True, True])
            self.assertLess(seen[2], tallest)
        self.assertEqual(self.browser.texts("td.rank")[:2], ["1", "2"])
        self.browser.value("document.querySelector('#heat canvas').focus()")
        self.browser.press("ArrowRight")
        self.assertIn(" scores ", self.browser.texts("#reading")[0])


class SiteInFirefox(Site):
    browser_kind = Firefox


if __name__ == "__main__":
    unittest.main()
