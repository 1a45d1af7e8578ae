#include "window/pages/results_page.hpp"

#include <fmt/format.h>

#include "window/panels/pairings_panel.hpp"
#include "window/panels/standings_panel.hpp"
#include "window/ui/name_text.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

void draw_medal(Box box, size_t place) {
    const Colour colour = medal_colour(place);
    const Vec2 centre = box.centre() + Vec2{0, -5};
    for (const double way : {-1.0, 1.0}) {
        polygon({centre + Vec2{2 * way, 10}, centre + Vec2{14 * way, 8}, centre + Vec2{19 * way, 30},
                 centre + Vec2{8 * way, 34}},
                colour.darker(0.5));
    }
    disc(centre, 23, colour.darker(0.25));
    disc(centre, 19, colour);
    text(Box::around(centre, 30, 30), std::to_string(place + 1), Face::heading, theme::backdrop,
         Align::centre);
}

void podium(Box box, const TournamentSnapshot& state) {
    const std::vector<Standing>& order = state.standings.rows;
    const size_t places = std::min<size_t>(order.size(), 3);
    const double spare = box.width - 8 * (static_cast<double>(places) - 1);
    for (size_t place = 0; place < places; ++place) {
        Box step = box.take_left(spare * (place == 0 ? 1.4 : 1) / (static_cast<double>(places) + 0.4), 8);
        const size_t medal = order[place].rank - 1;
        fill(step, theme::panel.mixed(medal_colour(medal), place == 0 ? 0.12 : 0.03), 10);
        if (place == 0) outline(step, theme::accent.faded(0.5), 10);
        step = step.inset(16, 10);
        draw_medal(step.take_left(56, 14), medal);
        const bool has_fought = order[place].figures.opponents > 0;
        const std::array titles{state.is_complete() ? "WINNER" : "LEADING", "SECOND", "THIRD"};
        text(step.take_top(18), titles[medal], Face::caption, medal_colour(medal));
        name_text(step.take_top(36), has_fought ? std::string_view(order[place].name) : "…",
                  place == 0 ? Face::title : Face::heading, theme::ink);
        explain(step, ranking_meaning(state.standings.ranked_by));
        if (has_fought)
            text(step, ranking_figure(order[place], state.standings.ranked_by), Face::small, theme::muted);
    }
}

/// A compiler's first error, or else the first line.
std::string_view gist_of(std::string_view reason) {
    if (const size_t error = reason.find("error: "); error != std::string_view::npos)
        reason.remove_prefix(error);
    return reason.substr(0, reason.find('\n'));
}

void rejections(Box box, const std::vector<Rejection>& rejected) {
    rows(card(box, "REJECTED"), "rejected", rejected.size(), 22, [&](size_t i, Box row) {
        name_text(row.take_left(110, 8), rejected[i].name, Face::small_strong, theme::bad);
        text(row, gist_of(rejected[i].reason), Face::small, theme::muted);
    });
}

}  // namespace

void ResultsPage::choose(size_t entrant) {
    chosen_ = entrant;
    tab_ = 1;
}

const PairingResult* ResultsPage::frame(Box page, const TournamentSnapshot& state, const Plan& plan) {
    podium(page.take_top(94, 8), state);
    Box left = page.take_left(page.width * 0.38, 8);
    if (shows_rejections_ && !plan.rejected.empty()) {
        rejections(
            left.take_bottom(47 + 22 * static_cast<double>(std::min<size_t>(plan.rejected.size(), 3)), 8),
            plan.rejected);
    }
    if (const auto clicked = standings_table(standings_card(left, state), state.standings, chosen_)) {
        clicked == chosen_ ? chosen_.reset() : choose(*clicked);
    }
    return pairings_panel(card(page), state, plan);
}

const PairingResult* ResultsPage::pairings_panel(Box box, const TournamentSnapshot& state, const Plan& plan) {
    const Format& format = plan.format();
    const bool has_bracket = format.has_matches;
    const bool has_chart =
        has_bracket || (format.has_cross_table && plan.entrants.size() <= max_cross_table_entrants);
    Box top = box.take_top(32, 8);
    const std::array<std::string_view, 2> tabs{format.eliminates ? "Bracket"
                                               : has_bracket     ? "Stages"
                                                                 : "Cross table",
                                               "Pairings"};
    if (has_chart) {
        segments(top.take_left(220, 12), tabs, tab_);
    } else {
        text(top.take_left(100).inset(2, 0), "PAIRINGS", Face::caption, theme::muted);
    }
    text(top.inset(2, 0), "Share of the score, in percent. Click a pairing to watch it.", Face::small,
         theme::faint, Align::right);
    if (!has_chart || tab_ == 1) return pairing_list(box, state, plan, chosen_);
    return has_bracket ? bracket_chart(box, state, plan) : cross_table(box, state);
}

}  // namespace tankyard::arena::window
