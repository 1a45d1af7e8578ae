#include "window/panels/standings_panel.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "window/ui/name_text.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

/// What the bars measure, and from where to where.
struct BarScale {
    Estimate Figures::* figure = &Figures::aps;
    double low = 0;
    double high = 100;

    double x_of(double value, Box box) const {
        return box.x + box.width * std::clamp((value - low) / (high - low), 0.0, 1.0);
    }
};

BarScale bar_scale_of(const Standings& standings) {
    if (standings.ranked_by != RankedBy::rating) return {};
    BarScale scale{&Figures::rating, 1400, 1600};
    for (const Standing& row : standings.rows) {
        scale.low = std::min(scale.low, row.figures.rating.value - 100);
        scale.high = std::max(scale.high, row.figures.rating.value + 100);
    }
    return scale;
}

void error_bar(Box box, const Estimate& estimate, const BarScale& scale, Colour colour) {
    box = box.with_height(10);
    fill(box, theme::backdrop, 3);
    fill({box.x, box.y, scale.x_of(estimate.value, box) - box.x, box.height}, colour, 3);
    if (!estimate.ci) return;
    const double from = scale.x_of(estimate.value - *estimate.ci, box);
    const double to = scale.x_of(estimate.value + *estimate.ci, box);
    fill({from, box.centre().y - 1, to - from, 2}, theme::white);
    for (const double x : {from, to}) fill({x - 0.5, box.y - 1, 1, box.height + 2}, theme::white);
}

struct StandingCells {
    Box place, name, points, bar, figure, interval;

    StandingCells(Box row, RankedBy ranked_by) {
        row = row.inset(4, 0);
        place = row.take_left(26, 6);
        interval = row.take_right(36, 7);
        figure = row.take_right(40, 4);
        bar = row.take_right(row.width * 0.42, 8);
        points = row.take_right(ranked_by == RankedBy::points ? 34 : 0);
        name = row;
    }

    void explain_figures(RankedBy ranked_by) const {
        explain(points, ranking_meaning(RankedBy::points));
        explain({bar.x, bar.y, figure.right() - bar.x, bar.height},
                ranking_meaning(ranked_by == RankedBy::rating ? ranked_by : RankedBy::aps));
        explain(interval,
                "The 95% interval: how far luck may have moved the figure. More battles narrow it.");
    }
};

void draw_standing(Box row, const Standings& standings, size_t place, const BarScale& scale) {
    const Standing& standing = standings.rows[place];
    StandingCells cells(row, standings.ranked_by);
    cells.explain_figures(standings.ranked_by);
    const bool has_fought = standing.figures.opponents > 0;
    text(cells.place, std::to_string(standing.rank), Face::small_strong,
         has_fought ? medal_colour(standing.rank - 1) : theme::faint, Align::centre);
    if (standing.fault_count() > 0) {
        const std::string words = counted(standing.fault_count(), "fault");
        text(cells.name.take_right(text_width(words, Face::small), 4), words, Face::small, theme::bad);
    }
    if (!standing.repeats) {
        constexpr std::string_view words = "does not repeat";
        text(cells.name.take_right(text_width(words, Face::small), 4), words, Face::small, theme::accent);
    }
    name_text(cells.name, standing.name, Face::small_strong, has_fought ? theme::ink : theme::faint);
    text(cells.points, fmt::format("{:g}", standing.points), Face::small_strong, theme::accent, Align::right);
    if (!has_fought) return error_bar(cells.bar, {scale.low, {}}, scale, theme::info);
    const Estimate& estimate = standing.figures.*scale.figure;
    const int digits = standings.ranked_by == RankedBy::rating ? 0 : 1;
    error_bar(cells.bar, estimate, scale, place == 0 ? theme::accent.darker(0.15) : theme::info.darker(0.3));
    text(cells.figure, fmt::format("{:.{}f}", estimate.value, digits), Face::small_strong, theme::ink,
         Align::right);
    if (estimate.ci)
        text(cells.interval, fmt::format("±{:.{}f}", *estimate.ci, *estimate.ci < 10 ? digits : 0),
             Face::small, theme::faint);
}

}  // namespace

Colour medal_colour(size_t place) {
    constexpr std::array colours{theme::accent, rgb(0xcfd8e6), rgb(0xd98c5a), theme::faint};
    return colours[std::min(place, colours.size() - 1)];
}

std::string_view ranking_meaning(RankedBy ranked_by) {
    if (ranked_by == RankedBy::points) return "Matches won. A bye counts as a win.";
    if (ranked_by == RankedBy::rating)
        return "A rating allows for who met whom: a bot rated 400 higher is expected to score ten times as "
               "much.";
    return "APS is the average percentage score: a bot's share of the points against each opponent, "
           "averaged. "
           "50 is an even match.";
}

std::string ranking_figure(const Standing& row, RankedBy ranked_by) {
    if (ranked_by == RankedBy::points) return fmt::format("{:g} won", row.points);
    if (ranked_by == RankedBy::rating) return fmt::format("rating {:.0f}", row.figures.rating.value);
    return fmt::format("APS {:.1f}", row.figures.aps.value);
}

std::optional<size_t> standings_table(Box box, const Standings& standings, std::optional<size_t> chosen) {
    box = box.inset(-4, 0);
    const BarScale scale = bar_scale_of(standings);
    const auto count = static_cast<double>(standings.rows.size());
    Box heading = box.take_top(18);
    const double row_height = std::clamp(std::floor(box.height / count), 22.0, 32.0);
    if (count * row_height > box.height) heading.take_right(12);
    const StandingCells titles(heading, standings.ranked_by);
    titles.explain_figures(standings.ranked_by);
    text(titles.points, "Won", Face::small, theme::faint, Align::right);
    const Box over_bar_and_figure{titles.bar.x, heading.y, titles.figure.right() - titles.bar.x,
                                  heading.height};
    text(over_bar_and_figure, standings.ranked_by == RankedBy::rating ? "Rating" : "APS", Face::small,
         theme::faint, Align::right);
    text(titles.interval, "95%", Face::small, theme::faint);
    std::optional<size_t> clicked;
    rows(box, "standings", standings.rows.size(), row_height, [&](size_t place, Box row) {
        const size_t entrant = standings.rows[place].entrant;
        if (row_button(row, "standing", entrant == chosen)) clicked = entrant;
        draw_standing(row, standings, place, scale);
    });
    return clicked;
}

Box standings_card(Box box, const TournamentSnapshot& state) {
    const TournamentProgress& progress = state.progress;
    box = card(box,
               state.is_complete() ? "FINAL STANDINGS"
               : state.ended       ? "STANDINGS SO FAR"
                                   : "LIVE STANDINGS",
               fmt::format("{} of {} battles", progress.done, progress.total));
    meter(box.take_top(3, 6).inset(2, 0),
          static_cast<double>(progress.done) / std::max(1.0, static_cast<double>(progress.total)),
          state.is_complete() ? theme::good : theme::accent);
    return box;
}

}  // namespace tankyard::arena::window
