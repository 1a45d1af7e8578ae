"""A battle's viewer in Chromium and Firefox."""

import math
import unittest

from browser import DESKTOP, PHONE, Firefox
from downloads import C_BOT
from page_test import PageTest

MELEE = ["rocketeer", "hunter", "team_leader+team_droid", "--rules", "guided", "--rounds", 2, "--seed", 3]
# Random orders and the weakest shots make the longest rounds, which compress worst.
JITTER = """
static unsigned state = 1;
static double any(void) { state = state * 1664525u + 1013904223u; return (state >> 8) / 8388608.0 - 1; }
#define ALSO orders->given = TANKYARD_ORDER_FIRE | TANKYARD_ORDER_DISTANCE | TANKYARD_ORDER_BODY_TURN | \\
    TANKYARD_ORDER_GUN_TURN | TANKYARD_ORDER_RADAR_TURN, orders->fire_power = 0.1, \\
    orders->distance = 100 * any() + 40, orders->body_turn = any() / 5, orders->gun_turn = any() / 3, \\
    orders->radar_turn = any()
"""
ROUND_FRAMES = """(async () => {
  const battle = readBattle(document.querySelector(".battle-data"));
  return Promise.all(battle.rounds.map((round) => readFrames(battle, round)));
})()"""


class Viewer(PageTest):
    def record(self, *args):
        result = self.json("battle", *args, "--record", "b.replay")
        self.tankyard("replay", "b.replay", "--html", "b.html")
        return result

    def test_every_position_is_the_referees(self):
        self.record(*MELEE)
        self.open("b.html#round=1")
        rounds = self.browser.value(ROUND_FRAMES)
        rows = [row for row in self.rows("replay", "b.replay", "--per", "turn") if row["alive"] == "true"]
        self.assertGreater(len(rows), 1000)
        for row in rows:
            tank, turn = rounds[int(row["round"]) - 1]["tanks"][int(row["seat"])], int(row["turn"])
            for key, error in ("x", 0.13), ("y", 0.13), ("energy", 0.051):
                self.assertAlmostEqual(tank[key][turn], float(row[key]), delta=error, msg=row)
            for key, column in ("body", "heading"), ("gun", "gun_heading"), ("radar", "radar_heading"):
                self.assertLess(abs((tank[key][turn] - float(row[column]) + 180) % 360 - 180), 0.51, row)
        self.assertEqual({shot["missile"] for shot in rounds[0]["shots"]}, {True, False})

        # A shot ends within a turn's flight of where the referee says that it hit.
        for frames in rounds:
            hits = [hit for hit in frames["effects"] if hit["kind"] == "hit"]
            ends = [(shot["last"], shot["owner"], shot["path"][-1]) for shot in frames["shots"]]
            matched = [hit for hit in hits if any(
                (last + 0.5, owner) == (hit["time"], hit["other"])
                and math.dist((end["x"], end["y"]), (hit["x"], hit["y"])) < 21
                for last, owner, end in ends)]
            self.assertGreater(len(matched), 0.8 * len(hits))

    def test_a_link_draws_its_turn(self):
        self.record("walls", "sitting_duck", "--rounds", 2, "--seed", 1)
        row = next(row for row in self.rows("replay", "b.replay", "--per", "turn")
                   if (row["round"], row["turn"], row["tank"]) == ("2", "40", "walls"))
        self.serve()
        for size in DESKTOP, PHONE:
            self.open("b.html#round=2&turn=40", size)
            self.expect_moment(2, 40)
            brightness = f"""[{row["x"]}, {(float(row["x"]) + 400) % 800}].map((x) => {{
              const field = document.querySelector(".field");
              const scale = Math.min((field.width - 10) / 800, (field.height - 10) / 600);
              const place = [field.width / 2 + (x - 406) * scale, field.height / 2 - ({row["y"]} - 294) * scale];
              const copy = new OffscreenCanvas(field.width, field.height).getContext("2d");
              copy.drawImage(field, 0, 0);
              const pixels = copy.getImageData(...place, 12 * scale, 12 * scale).data;
              return Math.max(...pixels.filter((_, at) => at % 4 < 3));
            }})"""
            tank, floor = self.browser.value(brightness)
            self.assertGreater(tank, floor + 50)
        self.assertEqual(len([url for url in self.browser.requests if not url.endswith("favicon.ico")]), 2)

    def test_by_keyboard(self):
        result = self.record("tracker", "fire", "--rounds", 3, "--seed", 1)
        self.open("b.html#round=1&turn=10")
        for key, shift, moment in [("ArrowRight", False, (1, 11)), ("ArrowRight", True, (1, 36)),
                                   ("ArrowLeft", False, (1, 35)), ("PageDown", False, (2, 0)),
                                   ("PageUp", False, (1, 0))]:
            self.browser.press(key, shift)
            self.expect_moment(*moment)
        for _ in range(3):
            self.browser.press("Tab")
        self.assertEqual(self.browser.value("document.activeElement.ariaLabel"), "Play")
        for key in "Enter", "+", "+", "+", "+":
            self.browser.press(key)
        self.browser.wait_for("document.querySelector('.verdict').textContent.includes('the battle')")
        shown = dict(zip(self.browser.texts(".side .who"), map(float, self.browser.texts(".side .score"))))
        for side in result["results"]:
            self.assertAlmostEqual(shown[side["name"]], side["score"], delta=0.51)

    def test_a_long_duel_is_small(self):
        self.write("jitter.c", JITTER + C_BOT)
        self.assertGreater(self.record("jitter.c", "jitter.c", "--rounds", 35, "--seed", 1)["turns"], 60_000)
        self.assertLess((self.folder / "b.html").stat().st_size, 1_000_000)

    def test_a_replay_that_was_cut_off(self):
        self.record("walls", "fire", "--rounds", 3, "--seed", 1)
        self.write("cut.replay", (self.folder / "b.replay").read_bytes()[:-5])
        self.tankyard("replay", "cut.replay", "--html", "b.html")
        self.open("b.html#round=99&turn=99999")
        self.assertEqual(self.browser.texts(".verdict"), ["The recording ends here"])


class ViewerInFirefox(Viewer):
    browser_kind = Firefox


if __name__ == "__main__":
    unittest.main()
