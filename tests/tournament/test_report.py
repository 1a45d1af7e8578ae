"""The HTML report, in Chromium."""

import html
import json
import re
import shutil
import subprocess
import unittest

from arena import SAMPLES
from common import QUICK, TournamentTest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
HOSTILE = '<script>document.title="x"<!-- <img src=x onerror=alert(1)> &amp;'

# Uses the page as a reader would, and leaves what it saw in the document.
DRIVER = """<script>
{
  const shown = () => [...document.querySelectorAll("tbody tr:not([hidden]) .name")].map((cell) => cell.textContent);
  const press = (title) => [...document.querySelectorAll("th button")].find((b) => b.textContent === title).click();
  const seen = { title: document.title, elements: document.querySelectorAll("script, img").length, ranked: shown() };
  seen.bars = [...document.querySelectorAll(".bar i")].map((bar) => parseFloat(bar.style.left));
  press("Survival");
  seen.bySurvival = shown();
  press("APS");
  press("APS");
  seen.rising = shown();
  const search = document.querySelector("input");
  search.value = "DUCK";
  search.dispatchEvent(new Event("input"));
  seen.found = shown();
  const map = document.querySelector("canvas");
  const box = map.getBoundingClientRect();
  map.dispatchEvent(new MouseEvent("mousemove", { clientX: box.right - 5, clientY: box.top + 25 }));
  seen.reading = document.getElementById("reading").textContent;
  seen.colour = [...map.getContext("2d").getImageData(map.width - 2, 44, 1, 1).data];
  document.body.appendChild(document.createElement("output")).textContent = JSON.stringify(seen);
}
</script>"""


@unittest.skipUnless(CHROMIUM, "needs Chromium")
class Report(TournamentTest):
    def drive(self, page):
        path = self.write("driven.html", page.replace("</body>", DRIVER + "</body>"))
        dom = subprocess.run(
            [CHROMIUM, "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
             "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={self.folder / 'profile'}", "--dump-dom", path.as_uri()],
            capture_output=True, text=True, timeout=300, check=True, env=self.env).stdout
        return json.loads(html.unescape(re.search("<output>(.*)</output>", dom)[1]))

    def test_the_report_works_and_names_stay_text(self):
        self.write(f"in/{HOSTILE}.so", (SAMPLES / "fire.so").read_bytes())
        standings = self.json("tournament", "in", "walls", "tracker", "sitting_duck", *QUICK, "--db", "t.db", "--html", "r.html")["standings"]
        page = (self.folder / "r.html").read_text()
        self.assertNotRegex(page, r"https?://|<link|url\(")
        seen = self.drive(page)

        names = [row["name"] for row in standings]
        self.assertIn(HOSTILE, names)
        self.assertEqual((seen["title"], seen["elements"], seen["ranked"]), ("Tankyard rankings", 3, names))
        self.assertEqual(seen["bySurvival"], [row["name"] for row in sorted(standings, key=lambda row: -round(row["survival"], 1))])
        self.assertEqual(seen["rising"], names[::-1])
        self.assertEqual(seen["found"], ["sitting_duck"])
        for left, row in zip(seen["bars"], standings, strict=True):
            self.assertAlmostEqual(left, max(0, row["aps"] - row["aps_ci"]), delta=0.06)

        pairs = self.rows("rankings", "t.db", "--per", "pair")
        (score,) = (float(row["score"]) for row in pairs if (row["name"], row["opponent"]) == (names[0], names[-1]))
        self.assertEqual(seen["reading"], f"{names[0]} scores {score:.1f} against {names[-1]}")
        red, _, blue, _ = seen["colour"]
        self.assertGreater(blue, red + 50)


if __name__ == "__main__":
    unittest.main()
