#include <fmt/format.h>

#include "support/text.hpp"
#include "window/panels/score_panel.hpp"
#include "window/show/screens.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr size_t max_name_tiles = 40;

/// The names in a grid, one after another. Those beyond its room are counted.
void name_tiles(Box box, const Cast& cast, const std::vector<size_t>& entrants, double seconds) {
    const size_t tiles = std::min(entrants.size(), max_name_tiles);
    const size_t columns = tiles > 20 ? 5 : tiles <= 4 ? tiles : tiles == 6 || tiles == 9 ? 3 : 4;
    const size_t lines = (tiles + columns - 1) / columns;
    const Vec2 pitch{std::min(box.width / static_cast<double>(columns), 300.0),
                     std::min(box.height / static_cast<double>(lines), 76.0)};
    for (size_t i = 0; i < tiles; ++i) {
        const size_t line = i / columns;
        const auto across = static_cast<double>(std::min(columns, tiles - line * columns));
        const double shown = eased(seconds, 0.3 + static_cast<double>(i) / static_cast<double>(tiles), 0.5);
        const Vec2 centre{box.centre().x + pitch.x * (static_cast<double>(i % columns) - (across - 1) / 2),
                          box.y + pitch.y * (static_cast<double>(line) + 0.5) + 14 * (1 - shown)};
        Box tile = Box::around(centre, pitch.x - 12, pitch.y - 10);
        fill(tile, theme::raised.faded(shown), 10);
        tile = tile.inset(16, 0);
        if (i + 1 == tiles && entrants.size() > tiles) {
            text(tile, fmt::format("and {} more", entrants.size() - i), Face::body, theme::muted.faded(shown),
                 Align::centre);
            break;
        }
        const std::string seed = cast.seed(entrants[i]);
        if (!seed.empty()) text(tile.take_left(36), seed, Face::heading, theme::accent.faded(shown));
        const std::string& name = cast.name(entrants[i]);
        name_text(tile, name, face_that_fits(tile.width, name, {Face::heading, Face::strong}),
                  theme::ink.faded(shown), seed.empty() ? Align::centre : Align::left);
    }
}

/// `way` is 1 for the bot on the left, which faces right, and -1 for the other.
void draw_contender(Box box, const Cast& cast, size_t entrant, double way, double seconds) {
    const double arrived = eased(seconds, 0.1, 0.8);
    const TankColours colours = cast.colours_of(entrant);
    box.x -= way * 220 * (1 - arrived);
    fill(box, theme::panel.mixed(colours.key, 0.07).faded(arrived), 18);
    outline(box, colours.key.faded(0.55 * arrived), 18, 2);
    box = box.inset(20, 22);
    const std::string seed = cast.seed(entrant);
    text(box.take_bottom(28), seed.empty() ? "" : "Seed " + seed, Face::heading, theme::muted.faded(arrived),
         Align::centre);
    const std::string& name = cast.name(entrant);
    name_text(box.take_bottom(72), name,
              face_that_fits(box.width, name, {Face::banner, Face::title, Face::heading}),
              theme::ink.faded(arrived), Align::centre);
    draw_spotlit_tank(box.centre(), std::min(box.height * 0.68, 220.0), 90_deg * way, colours);
}

}  // namespace

void opening_screen(Box page, const Cast& cast, std::string_view title, double seconds) {
    const Plan& plan = cast.plan;
    std::vector<size_t> entrants(plan.entrants.size());
    for (size_t i = 0; i < entrants.size(); ++i) entrants[i] = i;
    page = page.inset(30, 0).with_height(entrants.size() > 16  ? page.height
                                         : entrants.size() > 8 ? 600
                                                               : 480);
    const Box emblem = page.take_top(120, 6);
    draw_spotlit_tank(emblem.centre(), 100, 90_deg, TankColours::plain(theme::accent));
    text(page.take_top(104), title,
         face_that_fits(page.width, title, {Face::giant, Face::banner, Face::title}), theme::ink,
         Align::centre);
    text(page.take_top(30, 26),
         fmt::format("{} · {}", counted(entrants.size(), "bot"), summary_of(plan.conditions.rules)),
         Face::heading, theme::muted, Align::centre);
    name_tiles(page, cast, entrants, seconds);
}

void match_card(Box page, const Cast& cast, const ShowMatch& match, double seconds) {
    page = Box::around(page.centre(), std::min(page.width - 60, 1240.0), 570);
    const std::string rounds = counted(static_cast<size_t>(cast.plan.conditions.rules.rounds), "round");
    screen_heading(page, match.name,
                   match.battles > 1 ? fmt::format("{} · {}", rounds, match.which_battle()) : rounds);
    const std::vector<size_t>& lineup = match.battle.scheduled.lineup;
    page = page.inset(0, 16);
    if (lineup.size() != 2) return name_tiles(page, cast, lineup, seconds);
    const double width = (page.width - 170) / 2;
    draw_contender(page.take_left(width), cast, lineup[0], 1, seconds);
    draw_contender(page.take_right(width), cast, lineup[1], -1, seconds);
    text(page, "VS", Face::banner, theme::accent.faded(eased(seconds, 0.6, 0.5)), Align::centre);
}

}  // namespace tankyard::arena::window
