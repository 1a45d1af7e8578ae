"""The site and the feedback in Chromium and Firefox, at a desktop's and a phone's width."""

import re
import unittest

from browser import DESKTOP, PHONE, SMALL_PHONE, Chromium, Firefox
from page_test import PageTest
from published import quick
from winter_cup import HOSTILE, RULES

WIDTHS = DESKTOP, PHONE, SMALL_PHONE
HEBREW, ARABIC = "דוד כהן", "ليلى حداد"
NAMES = ["Jörg Müller", "Zoë O’Neil", "Łukasz Groß", HEBREW, ARABIC, "Maximiliane Schwarzenberger",
         *(f"Student number {number}" for number in range(24))]
BOTS = "tracker", "fire", "walls", "crazy", "spin_bot", "ram_fire"


class Site(PageTest):
    def test_from_a_folder_and_from_a_server(self):
        self.play_cup()
        standings = self.play_cup("--format", "knockout")["standings"]
        self.tankyard("publish", "cup.db", "site", "--private", "feedback", "--real-names")
        for size in WIDTHS:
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
        self.assertIn("Final, battle 1 of 2", self.browser.texts(".heading")[0])
        self.browser.value("document.querySelector('[rel=next]').focus()")
        self.browser.press("Enter")
        self.browser.wait_for("document.querySelector('.heading')?.textContent.includes('Final, battle 2 of 2')")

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

    def report_of_30(self, *flags):
        entrants = [f"{name}={BOTS[index % len(BOTS)]}" for index, name in enumerate(NAMES)]
        self.tankyard("tournament", *entrants, *quick(), "--html", "r.html", *flags)

    def test_search(self):
        self.report_of_30("--format", "swiss", "--stages", 1)
        self.open("r.html")
        for typed, found in {"jorg": 0, "Muller ": 0, "mueller JÖRG": 0, "o'neil": 1, "zoe oneil": 1, "lukasz gross": 2,
                             "כהן": 3, "nobody": None}.items():
            self.browser.click("[type=search]")
            self.browser.value("document.querySelector('[type=search]').select()")
            for letter in typed:
                self.browser.press(letter)
            shown = self.browser.texts("tr:not([hidden]) td.name")
            self.assertEqual(shown, [] if found is None else [NAMES[found]], typed)
        self.assertRegex(self.browser.texts("#found")[0], "No bot.*nobody")

    def test_a_class_of_30_at_each_width(self):
        self.report_of_30("--format", "knockout")
        for size in WIDTHS:
            self.open("r.html", size)
            self.assertLessEqual(self.browser.box("#standings tbody tr:last-child")["bottom"],
                                 self.browser.box(".wide")["bottom"] + 1)
            self.assertEqual(self.browser.value("""[...document.querySelectorAll(".match p > span, .bracket")]
                .filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent)"""), [])
            self.assertEqual(sorted(self.browser.texts(".heat-map bdi")), sorted(NAMES))
            if size == DESKTOP:
                continue
            self.browser.click(".tools [type=checkbox]")
            for box, name in (".wide", "td.name"), (".heat-map", ".heat-map li"):
                before = self.browser.box(name)["left"]
                self.assertGreater(self.browser.value(f"""(() => {{
                    const box = document.querySelector("{box}");
                    box.scrollLeft = 9999;
                    return box.scrollLeft;
                }})()"""), 100)
                self.assertAlmostEqual(self.browser.box(name)["left"], before, delta=2)
        if self.browser_kind is Chromium:
            self.browser.call("Emulation.setEmulatedMedia", media="print")
            self.addCleanup(self.browser.call, "Emulation.setEmulatedMedia", media="")
            self.open("r.html", (700, 1000))
            for part in ".bracket > :last-child .match", "#standings table":
                self.assertLessEqual(self.browser.box(part)["right"], 700)

    def test_right_to_left_names_leave_a_result_in_order(self):
        self.tankyard("tournament", f"{HEBREW}=tracker", f"{ARABIC}=sitting_duck", "--format", "swiss", *RULES,
                      "--html", "r.html")
        self.open("r.html")
        lefts = self.browser.value("""(() => {
          document.querySelector("#stages details").open = true;
          return [...document.querySelector("#stages li").childNodes].map((part) => {
            const range = new Range();
            range.selectNode(part);
            return range.getBoundingClientRect().left;
          });
        })()""")
        self.assertEqual((len(lefts), lefts), (4, sorted(lefts)))

    def test_the_ladder_gives_tied_bots_their_rank(self):
        ducks = [f"duck {number}=sitting_duck" for number in range(3)]
        for leader in "tracker", "fire":
            played = self.json("tournament", leader, *ducks, *quick(), "--db", "t.db")
        self.tankyard("publish", "t.db", "site", "--budget", 0)
        self.open("site/index.html", PHONE)
        ranks = [str(row["rank"]) for row in played["standings"]]
        self.assertLess(len(set(ranks)), len(ranks))
        self.assertEqual(self.browser.texts(".ladder li span"), ranks)
        points, leaders = (
            self.browser.value(f"[...document.querySelectorAll('{selector}')].map((one) => one.{y}.baseVal.value)")
            for selector, y in ((".ladder circle:last-child", "cy"), (".leaders line", "y1")))
        self.assertEqual(points, leaders)


class SiteInFirefox(Site):
    browser_kind = Firefox


if __name__ == "__main__":
    unittest.main()
