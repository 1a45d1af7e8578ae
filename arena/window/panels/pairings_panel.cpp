#include "window/panels/pairings_panel.hpp"

#include <fmt/format.h>

#include "core/scene/short_names.hpp"
#include "support/text.hpp"
#include "tournament/schedule/match_names.hpp"
#include "window/ui/name_text.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double match_height = 46;

Colour share_colour(double share) {
    return theme::raised.mixed(share >= 50 ? rgb(0x1f9e63) : rgb(0xb8394d),
                               std::min(std::fabs(share - 50) / 45, 1.0) * 0.9);
}

void draw_duel(Box row, const PairingResult& pairing, const Plan& plan) {
    const size_t better = pairing.best();
    const double name_width = (row.width - 190) / 2;
    name_text(row.take_left(name_width, 6), plan.entrants[pairing.entrants[better]].name, Face::small_strong,
              theme::ink, Align::right);
    name_text(row.take_right(name_width, 6), plan.entrants[pairing.entrants[1 - better]].name, Face::small,
              theme::muted);
    text(row.take_left(40, 6), fmt::format("{:.1f}", pairing.shares[better].mean()), Face::small_strong,
         theme::good, Align::right);
    text(row.take_right(40, 6), fmt::format("{:.1f}", pairing.shares[1 - better].mean()), Face::small,
         theme::muted);
    meter(row.with_height(6), pairing.shares[better].mean() / 100, theme::good.darker(0.2));
}

void draw_melee(Box row, const PairingResult& pairing, const Plan& plan) {
    const size_t best = pairing.best();
    std::vector<std::string> others;
    for (size_t i = 0; i < pairing.entrants.size(); ++i) {
        if (i != best) others.push_back(isolated_name(plan.entrants[pairing.entrants[i]].name));
    }
    name_text(row.take_left(150, 6), plan.entrants[pairing.entrants[best]].name, Face::small_strong,
              theme::ink);
    text(row.take_left(44, 12), fmt::format("{:.1f}", pairing.shares[best].mean()), Face::small_strong,
         theme::good, Align::right);
    text(row, "over " + joined(others, ", "), Face::small, theme::muted);
}

void draw_match(Box box, const BracketMatch& match, const Plan& plan, bool lit) {
    fill(box, theme::raised.lighter(lit ? 0.08 : 0), 7);
    box = box.inset(9, 3);
    const auto draw_side = [&](Box row, std::optional<size_t> entrant, double share) {
        const bool won = entrant && entrant == match.winner;
        if (match.score && match.second) {
            text(row.take_right(30, 2), fmt::format("{:.0f}", share), Face::small_strong,
                 won ? theme::accent : theme::faint, Align::right);
        }
        const Colour colour = !entrant ? theme::faint : match.winner && !won ? theme::muted : theme::ink;
        name_text(row, entrant ? std::string_view(plan.entrants[*entrant].name) : "bye",
                  won ? Face::small_strong : Face::small, colour);
    };
    draw_side(box.take_top(box.height / 2), match.first, match.score.value_or(0));
    draw_side(box, match.second, 100 - match.score.value_or(0));
}

}  // namespace

const PairingResult* cross_table(Box box, const TournamentSnapshot& state) {
    const std::vector<Standing>& order = state.standings.rows;
    const auto count = static_cast<double>(order.size());
    std::vector<double> places(order.size());
    for (size_t place = 0; place < order.size(); ++place)
        places[order[place].entrant] = static_cast<double>(place);
    Box names = box.take_left(132, 4);
    const Box numbers = box.take_top(20);
    const Vec2 pitch{std::min(box.width / count, 96.0), std::min(box.height / count, 48.0)};
    const auto cell_at = [&](double row, double column) {
        return Box{box.x + pitch.x * column, box.y + pitch.y * row, pitch.x - 2, pitch.y - 2};
    };
    for (const Standing& standing : order) {
        const double place = places[standing.entrant];
        const std::string number = fmt::format("{:.0f}", place + 1);
        Box label{names.x, cell_at(place, 0).y, names.width, pitch.y - 2};
        text(label.take_left(20, 6), number, Face::small, theme::faint, Align::right);
        name_text(label, standing.name, Face::small, theme::ink);
        text({cell_at(0, place).x, numbers.y, pitch.x - 2, numbers.height}, number, Face::small, theme::faint,
             Align::centre);
        for (const double other : places)
            fill(cell_at(place, other), theme::backdrop.faded(other == place ? 0.25 : 0.8), 4);
    }
    const PairingResult* clicked = nullptr;
    for (const auto& pairing : state.pairings) {
        for (const size_t side : {0U, 1U}) {
            const Box cell = cell_at(places[pairing->entrants[side]], places[pairing->entrants[1 - side]]);
            const Touch mouse =
                touch(cell, fmt::format("{} {}", pairing->entrants[side], pairing->entrants[1 - side]));
            fill(cell, share_colour(pairing->shares[side].mean()), 4);
            if (mouse.hovered) {
                outline(cell, theme::ink, 4, 1.5);
                const auto name = [&](size_t i) {
                    return isolated_name(order[static_cast<size_t>(places[pairing->entrants[i]])].name);
                };
                explain(cell, fmt::format("{} scored {:.1f}% of the points against {}.", name(side),
                                          pairing->shares[side].mean(), name(1 - side)));
            }
            text(cell, fmt::format("{:.0f}", pairing->shares[side].mean()), Face::small, theme::ink,
                 Align::centre);
            if (mouse.clicked) clicked = pairing.get();
        }
    }
    return clicked;
}

const PairingResult* pairing_list(Box box, const TournamentSnapshot& state, const Plan& plan,
                                  std::optional<size_t> entrant) {
    std::vector<const PairingResult*> listed;
    for (auto pairing = state.pairings.rbegin(); pairing != state.pairings.rend(); ++pairing) {
        if (!entrant || std::ranges::binary_search((*pairing)->entrants, *entrant))
            listed.push_back(pairing->get());
    }
    if (listed.empty())
        text(box.take_top(40), "None has finished yet.", Face::small, theme::faint, Align::centre);
    const PairingResult* clicked = nullptr;
    rows(box, "pairings", listed.size(), 28, [&](size_t i, Box row) {
        if (row_button(row, "pairing")) clicked = listed[i];
        row = row.inset(8, 0);
        text(row.take_right(72, 8), counted(listed[i]->battles(), "battle"), Face::small, theme::faint,
             Align::right);
        (listed[i]->entrants.size() == 2 ? draw_duel : draw_melee)(row, *listed[i], plan);
    });
    return clicked;
}

const PairingResult* bracket_chart(Box box, const TournamentSnapshot& state, const Plan& plan) {
    constexpr double gap = 18;
    const Bracket& bracket = state.standings.bracket;
    if (bracket.empty()) return nullptr;
    const bool knockout = plan.format().eliminates;
    const size_t first_matches = bracket.front().size();
    const size_t stages = knockout ? static_cast<size_t>(std::bit_width(first_matches)) : bracket.size();
    // It scrolls sideways sooner than cut a name of any usual length.
    double widest = 80;
    for (const auto& entrant : plan.entrants)
        widest = std::max(widest, text_width(entrant.name, Face::small_strong));
    const double least_pitch = std::min(widest, 260.0) + 52 + gap;
    const double pitch =
        std::max(std::min((box.width - 12 + gap) / static_cast<double>(stages), 280.0), least_pitch);
    const double height = std::max(static_cast<double>(first_matches) * (match_height + 6), box.height - 40);
    const Scroll scroll(box, "bracket", Vec2{pitch * static_cast<double>(stages) - gap, height + 26});
    const PairingResult* clicked = nullptr;
    const auto draw_slot = [&](Box slot, size_t stage, size_t i) {
        if (stage >= bracket.size() || i >= bracket[stage].size()) return outline(slot, theme::hairline, 7);
        if (!is_visible(slot)) return;
        const BracketMatch& match = bracket[stage][i];
        const Touch mouse = touch(slot, fmt::format("{} {}", stage, i));
        draw_match(slot, match, plan, mouse.hovered);
        if (mouse.clicked && match.second) clicked = find_pairing(state.pairings, match.first, *match.second);
    };
    for (size_t stage = 0; stage < stages; ++stage) {
        Box column{scroll.content().x + pitch * static_cast<double>(stage), scroll.content().y, pitch - gap,
                   height + 26};
        const size_t matches = knockout ? first_matches >> stage : bracket[stage].size();
        text(column.take_top(22, 4), capitals(stage_name(plan, stage)), Face::caption, theme::faint,
             Align::centre);
        const double spacing = knockout ? height / static_cast<double>(matches) : match_height + 6;
        for (size_t i = 0; i < matches; ++i) {
            const Box slot = column.take_top(spacing).with_height(match_height);
            if (knockout && matches > 1) {
                const Vec2 from = slot.at(1, 0.5);
                const double y = from.y + (i % 2 == 0 ? spacing : -spacing) / 2;
                polyline(
                    std::array<Vec2, 4>{
                        {from, {from.x + gap / 2, from.y}, {from.x + gap / 2, y}, {from.x + gap, y}}},
                    theme::hairline, 2);
            }
            draw_slot(slot, stage, i);
            if (!is_for_third_place(plan, stage, i + 1)) continue;
            text({slot.x, slot.bottom() + 30, slot.width, 22}, "THIRD PLACE", Face::caption, theme::faint,
                 Align::centre);
            draw_slot({slot.x, slot.bottom() + 56, slot.width, slot.height}, stage, i + 1);
        }
    }
    return clicked;
}

}  // namespace tankyard::arena::window
