#include "window/panels/notices.hpp"

#include <fmt/format.h>

#include "window/field/tank_art.hpp"
#include "window/ui/name_text.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double max_detail_height = 230;
constexpr int max_fault_notices = 2;
/// After this the wreck, the scores and the inspector still say it.
constexpr int fault_notice_turns = 150;
constexpr double patience_seconds = 0.7;

}  // namespace

void notice(Box& area, Colour colour, const std::string& headline, const std::string& detail) {
    const double widest =
        std::max(text_width(headline, Face::small_strong), text_width(detail, Face::mono) + 14);
    const double width = std::min({widest + 34, area.width, 820.0});
    const double detail_height = paragraph_height(width - 46, detail, Face::mono);
    const double height = 32 + (detail.empty() ? 0 : std::min(detail_height, max_detail_height) + 10);
    Box box = Box::around(area.take_top(height, 6).centre(), width, height);
    fill(box, theme::backdrop.mixed(colour, 0.1).faded(0.94), 8);
    outline(box, colour.faded(0.6), 8);
    box = box.inset(16, 0);
    text(box.take_top(32), headline, Face::small_strong, colour.lighter(0.2));
    if (detail.empty()) return;
    box.take_bottom(9);
    const Scroll scroll(box, headline.c_str(), detail_height);
    paragraph({scroll.content().x, scroll.content().y, width - 46, 0}, detail, Face::mono, theme::ink);
}

void battle_notices(Box& area, const Player& player, bool with_details) {
    if (!player.damage().empty())
        notice(area, theme::bad, "This replay plays only up to its damage", player.damage());
    if (player.is_at_cut() && player.damage().empty()) {
        std::string words = describe_cut(player.playback());
        words.front() = 'T';
        notice(area, theme::accent, words);
    }
    if (player.seconds_waiting() > patience_seconds) {
        notice(area, theme::info, fmt::format("Waiting for the bots: {:.0f} s", player.seconds_waiting()));
    }
    int shown = 0;
    for (const TankHistory& history : player.scene().tanks()) {
        const std::optional<Fault>& fault = history.fault;
        if (!fault || player.moment().turn > fault->turn + fault_notice_turns || ++shown > max_fault_notices)
            continue;
        notice(area, theme::bad,
               fmt::format("{} forfeits the round: {}",
                           short_name(fault->bot, player.header().lineup.tank_names), cause_in_words(*fault)),
               with_details ? fault->detail : "");
    }
}

void outcome_banner(Box area, const Player& player) {
    if (!player.playback().round_ended()) return;
    const bool last = player.playback().battle_ended();
    // The last explosion is seen first, but a battle's end that is reached by seeking is not kept waiting.
    const double opacity = std::clamp((player.time() - player.moment().turn - 12) / 8,
                                      last && !player.last_played() ? 1.0 : 0.0, 1.0);
    if (opacity == 0) return;
    const std::vector<size_t> winners =
        last ? battle_winners(player.scene().side_scores()) : round_winners(player.round());
    const bool decided = winners.size() == 1;
    const std::string name = decided           ? player.header().lineup.side_names[winners[0]]
                             : winners.empty() ? "Nobody"
                                               : listed_sides(winners, player.header().lineup);
    const std::string heading =
        last ? (decided ? "WINNER OF THE BATTLE" : "THE BATTLE IS A DRAW")
             : fmt::format("{} ROUND {}", winners.size() > 1 ? "THEY SHARE" : "WINNER OF",
                           player.moment().round);
    const double width =
        std::clamp(text_width(name, Face::title) + 150, 340.0, std::max(340.0, area.width - 60));
    Box box = Box::around(area.at(0.5, 0.8) + Vec2{0, 14 * (1 - opacity)}, width, 96);
    fill(box, theme::backdrop.faded(0.88 * opacity), 14);
    outline(box, theme::accent.faded(0.55 * opacity), 14, 1.5);
    box = box.inset(24, 16);
    if (decided) {
        const std::vector<SeatSetup>& seats = player.header().setup.seats;
        const auto seat =
            static_cast<size_t>(std::ranges::find(seats, winners[0], &SeatSetup::side) - seats.begin());
        draw_tank_badge(box.take_left(72, 16), player.scene().tanks()[seat].colours);
    }
    const Align align = decided ? Align::left : Align::centre;
    text(box.take_top(22), heading, Face::caption, theme::accent.faded(opacity), align);
    const Face face = face_that_fits(box.width, name, {Face::title, Face::heading, Face::strong});
    (decided ? name_text : text)(box, name, face, theme::ink.faded(opacity), align);
}

}  // namespace tankyard::arena::window
