#include "window/panels/score_panel.hpp"

#include <fmt/format.h>

#include <numeric>

#include "support/text.hpp"
#include "window/field/tank_art.hpp"
#include "window/ui/name_text.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr size_t max_roomy_rows = 3;
constexpr double roomy_row_height = 56;
constexpr double least_roomy_row_height = 48;
constexpr double compact_row_height = 26;
constexpr double least_row_height = 20;
constexpr double score_card_margins = 47;
constexpr std::string_view score_meaning =
    "Its score in this battle so far: points for surviving, for damage done and for kills.";

struct ScoreRow {
    std::string_view name;
    const TankHistory& history;
    /// Nothing if the tank that is looking does not know it.
    std::optional<double> energy;
    double heat = 0;
    bool alive = true;
    /// Empty for a team's followers.
    std::string score;
    int wins = 0;

    std::string energy_text() const {
        if (!alive) return "out";
        return energy ? fmt::format("{:.1f}", *energy) : "?";
    }
};

std::vector<size_t> seats_in_order(const Player& player, const std::vector<double>& scores) {
    std::vector<size_t> seats(player.scene().tanks().size());
    std::iota(seats.begin(), seats.end(), 0);
    if (scores.size() <= 2) return seats;
    std::ranges::sort(
        seats, {}, [&](size_t seat) { return std::pair(-scores[player.round().tanks()[seat].side], seat); });
    return seats;
}

ScoreRow row_of(const Player& player, const Viewpoint& viewpoint, size_t seat,
                const std::vector<double>& scores) {
    const std::span<const Tank> tanks = player.round().tanks();
    const Tank& tank = tanks[seat];
    const bool leads = seat == 0 || tanks[seat - 1].side != tank.side;
    ScoreRow row{player.header().lineup.tank_names[seat],
                 player.scene().tanks()[seat],
                 tank.energy,
                 tank.gun_heat,
                 tank.alive,
                 leads ? fmt::format("{:.0f}", scores[tank.side]) : "",
                 player.scene().side_scores()[tank.side].wins};
    if (!viewpoint.hides(seat)) return row;
    row.energy.reset();
    row.heat = 0;
    for (const Sighting& seen : player.scene().tanks()[*viewpoint.selected].sightings) {
        if (static_cast<size_t>(seen.scan.tank) == seat) row.energy = seen.scan.energy;
    }
    return row;
}

void draw_gauges(Box box, const ScoreRow& row) {
    if (row.history.fault) {
        text(box, cause_in_words(*row.history.fault), Face::small_strong, theme::bad);
        return;
    }
    explain(box, "Energy, and under it the gun's heat: it can fire only when that is gone.");
    text(box.take_right(38, 4), row.energy_text(), Face::small, row.alive ? theme::muted : theme::faint,
         Align::right);
    Box bars = box.with_height(10);
    meter(bars.take_top(6, 2), row.alive ? row.energy.value_or(0) / row.history.full_energy : 0,
          row.history.colours.key);
    meter(bars, row.alive ? heat_share(row.heat) : 0, theme::flame);
}

void draw_roomy_row(Box box, const ScoreRow& row) {
    box = box.inset(6, 5);
    draw_tank_badge(box.take_left(48, 10), row.history.colours, row.alive);
    Box score = box.take_right(72, 10);
    explain(score, score_meaning);
    text(score.take_top(26), row.score, Face::heading, theme::ink, Align::right);
    if (!row.score.empty())
        text(score, counted(static_cast<size_t>(row.wins), "win"), Face::small, theme::faint, Align::right);
    Box top = box.take_top(26);
    draw_mark(top.take_left(14, 7).centre(), 6, row.history.colours);
    name_text(top, row.name, Face::strong, row.alive ? theme::ink : theme::faint);
    draw_gauges(box, row);
}

void draw_compact_row(Box box, const ScoreRow& row) {
    box = box.inset(4, 1);
    draw_tank_badge(box.take_left(26, 4), row.history.colours, row.alive);
    const Box score = box.take_right(48, 6);
    explain(score, score_meaning);
    text(score, row.score, Face::small_strong, theme::ink, Align::right);
    draw_gauges(box.take_right(104, 8), row);
    draw_mark(box.take_left(12, 6).centre(), 5, row.history.colours);
    name_text(box, row.name, Face::small_strong, row.alive ? theme::ink : theme::faint);
}

}  // namespace

std::vector<double> running_scores(const Player& player) {
    std::vector<double> scores;
    scores.reserve(player.scene().side_scores().size());
    for (const SideScore& side : player.scene().side_scores()) scores.push_back(side.score);
    if (player.playback().round_ended()) return scores;
    for (const Tank& tank : player.round().tanks()) scores[tank.side] += tank.score.total();
    return scores;
}

double score_panel_height(const Player& player, double most, bool roomy) {
    const size_t tanks = player.scene().tanks().size();
    const double row_height = roomy || tanks <= max_roomy_rows ? roomy_row_height : compact_row_height;
    return std::min(score_card_margins + row_height * static_cast<double>(tanks),
                    std::max(most, score_card_margins + 10 * least_row_height));
}

void score_panel(Box box, const Player& player, Viewpoint& viewpoint) {
    const std::vector<double> scores = running_scores(player);
    const std::vector<size_t> seats = seats_in_order(player, scores);
    const auto alive = std::ranges::count(player.round().tanks(), true, &Tank::alive);
    box = card(box, fmt::format("ROUND {} OF {}", player.moment().round, player.header().setup.rules.rounds),
               fmt::format("{} of {} alive", alive, seats.size()));
    const double row_height =
        std::max(std::floor(box.height / static_cast<double>(seats.size())), least_row_height);
    rows(box.inset(-4, 0), "scores", seats.size(), row_height, [&](size_t i, Box area) {
        const size_t seat = seats[i];
        if (row_button(area, "tank", seat == viewpoint.selected)) {
            viewpoint.selected = seat == viewpoint.selected ? std::nullopt : std::optional(seat);
        }
        (row_height >= least_roomy_row_height ? draw_roomy_row : draw_compact_row)(
            area, row_of(player, viewpoint, seat, scores));
    });
}

void news_panel(Box box, const Player& player) {
    box = card(box, "BATTLE LOG").inset(2, 0);
    text(box.take_bottom(18), fmt::format("seed {}", player.header().setup.seed), Face::small, theme::faint);
    text(box.take_bottom(18, 8), summary_of(player.header().setup.rules), Face::small, theme::faint);
    const std::vector<NewsItem>& news = player.scene().news();
    if (news.empty())
        paragraph(box, "Nobody has fallen yet. Click a tank to look inside it.", Face::small, theme::faint);
    rows(box, "news", news.size(), 23, [&](size_t i, Box row) {
        const NewsItem& item = news[news.size() - 1 - i];
        disc(row.take_left(8, 8).centre(), 3.5, item.colour);
        text(row.take_right(64, 6), fmt::format("{} · {}", item.moment.round, item.moment.turn), Face::small,
             theme::faint, Align::right);
        text(row, item.text, Face::small,
             item.moment.round == player.moment().round ? theme::ink : theme::muted);
    });
}

std::string title_of(const std::vector<std::string>& side_names) {
    if (side_names.size() > 3) return fmt::format("Melee of {}", side_names.size());
    std::vector<std::string> names;
    names.reserve(side_names.size());
    for (const std::string& name : side_names) names.push_back(short_name(name, side_names));
    return joined(names, " vs ");
}

std::string summary_of(const BattleRules& rules) {
    return fmt::format("{} rules · {:.0f} × {:.0f} · {}", name_of(rules.rule_set), rules.field.width,
                       rules.field.height, counted(static_cast<size_t>(rules.rounds), "round"));
}

}  // namespace tankyard::arena::window
