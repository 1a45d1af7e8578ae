#include <fmt/format.h>

#include <random>

#include "window/panels/standings_panel.hpp"
#include "window/show/screens.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr size_t max_names_on_a_step = 3;

void draw_countdown_row(Box box, const Standings& standings, size_t row, double shown, bool is_latest) {
    fill(box, theme::panel.mixed(theme::raised, shown), 10);
    if (is_latest) outline(box, theme::accent.faded(shown), 10, 2);
    box = box.inset(18, 0);
    const Standing& standing = standings.rows[row];
    // A hidden row's rank would give away a tie.
    text(box.take_left(52, 14), std::to_string(shown > 0 ? standing.rank : row + 1), Face::heading,
         medal_colour(row).lighter(0.3 * shown), Align::centre);
    if (shown == 0) return void(text(box, "?", Face::heading, theme::faint));
    const Box figure = box.take_right(150, 16);
    explain(figure, ranking_meaning(standings.ranked_by));
    text(figure, ranking_figure(standing, standings.ranked_by), Face::heading, theme::ink.faded(shown),
         Align::right);
    meter(box.take_right(220, 16).with_height(10), shown * standing.figures.aps.value / 100, theme::info);
    box.x += 30 * (1 - shown);
    name_text(box, standing.name, Face::heading, theme::ink.faded(shown));
}

/// Each piece's place is a function of the time alone.
void draw_confetti(Box page, double seconds) {
    constexpr int pieces = 140;
    std::minstd_rand random;  // NOLINT(bugprone-random-generator-seed): the same pieces in every frame
    const auto draw = [&] { return static_cast<double>(random()) / std::minstd_rand::max(); };
    const Clip clip(page);
    for (int piece = 0; piece < pieces; ++piece) {
        const double across = draw();
        const double delay = 4 * draw();
        const double age = seconds - delay;
        const double fallen = age * (0.16 + 0.14 * draw());
        if (age < 0) continue;
        const Vec2 centre = page.at(across, std::fmod(fallen, 1.0)) + Vec2{18 * std::sin(2 * age + piece), 0};
        const Vec2 half = along(radians(3 * age + piece), 5);
        line(centre - half, centre + half, theme::of_side(static_cast<size_t>(piece)).faded(0.85), 4);
    }
}

/// For all who share this place, from 0.
void draw_podium_step(Box box, const Cast& cast, const Standings& standings, size_t place, double seconds) {
    std::vector<const Standing*> holders;
    for (const Standing& row : standings.rows) {
        if (row.rank == place + 1) holders.push_back(&row);
    }
    const Colour medal = medal_colour(place);
    const double shown = holders.empty() ? 0 : eased(seconds, podium_seconds[2 - place], 0.6);
    Box block = box.take_bottom(230 - 55 * static_cast<double>(place), 8);
    fill(block, theme::panel.mixed(medal, 0.05 + 0.17 * shown), 12);
    fill(block.take_top(6, 6), medal.faded(0.3 + 0.7 * shown), 3);
    const bool has_figure = standings.ranked_by != RankedBy::points;
    block = block.with_height(has_figure ? 96 : 66);
    text(block.take_top(66), std::to_string(place + 1), Face::banner, medal, Align::centre);
    if (shown == 0) return;
    if (has_figure) {
        const Box figure = block.take_top(30);
        explain(figure, ranking_meaning(standings.ranked_by));
        text(figure, ranking_figure(*holders.front(), standings.ranked_by), Face::heading,
             theme::ink.faded(shown), Align::centre);
    }
    box.y -= 40 * (1 - shown);
    if (holders.size() > max_names_on_a_step) {
        text(box.take_bottom(26), fmt::format("and {} more", holders.size() - max_names_on_a_step),
             Face::body, theme::muted, Align::centre);
        holders.resize(max_names_on_a_step);
    }
    const bool alone = holders.size() == 1;
    const Face largest = !alone ? Face::heading : place == 0 ? Face::banner : Face::title;
    for (auto holder = holders.rbegin(); holder != holders.rend(); ++holder) {
        const std::string& name = (*holder)->name;
        const Face face =
            face_that_fits(box.width, name, {largest, alone ? Face::title : largest, Face::heading});
        name_text(box.take_bottom(Fonts::size(face) + 10), name, face, theme::ink.faded(shown),
                  Align::centre);
    }
    const size_t entrant = holders.front()->entrant;
    const double size = place == 0 ? 150 : 110;
    draw_spotlit_tank(
        box.take_bottom(size + 16).centre(), size * shown, {},
        alone && cast.colours.contains(entrant) ? cast.colours_of(entrant) : TankColours::plain(medal));
}

}  // namespace

void countdown_screen(Box page, const Cast& cast, const Standings& standings, size_t row, double seconds) {
    const size_t first = row / countdown_page_rows * countdown_page_rows;
    const size_t end = std::min(first + countdown_page_rows, standings.rows.size());
    page = Box::around(page.centre(), 960, page.height);
    screen_heading(page, "The table",
                   fmt::format("Places {} to {} of {}", first + 1, end, cast.plan.entrants.size()));
    const double pitch = std::min(page.height / static_cast<double>(end - first), 68.0);
    for (size_t i = first; i < end; ++i) {
        const double start = first == 0 ? 0.4 : 0.3 * static_cast<double>(end - i);
        const double shown = i < row ? 0 : i == row || first > 0 ? eased(seconds, start, 0.5) : 1;
        draw_countdown_row(page.take_top(pitch - 7, 7), standings, i, shown, i == row && first == 0);
    }
}

void podium_screen(Box page, const Cast& cast, const Standings& standings, double seconds) {
    const double celebrating = seconds - podium_seconds.back();
    draw_confetti(page, celebrating);
    page = Box::around(page.centre(), 1180, std::min(page.height, 680.0));
    const bool shared = standings.rows.size() > 1 && standings.rows[1].rank == 1;
    screen_heading(page, celebrating < 0 ? "The podium" : shared ? "The winners" : "The winner");
    const std::array steps{page.take_left(360, 14), page.take_right(360, 14)};
    if (standings.rows.size() > 2) draw_podium_step(steps[1], cast, standings, 2, seconds);
    draw_podium_step(steps[0], cast, standings, 1, seconds);
    draw_podium_step(page, cast, standings, 0, seconds);
}

}  // namespace tankyard::arena::window
