#include "core/scene/verdicts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/scene/short_names.hpp"

namespace tankyard::arena {

std::vector<size_t> round_winners(const Round& round) {
    std::vector<size_t> winners;
    for (size_t side = 0; side < round.side_count(); ++side) {
        if (round.place(side) == 1) winners.push_back(side);
    }
    return winners;
}

std::vector<size_t> battle_winners(std::span<const SideScore> scores) {
    const double best = std::ranges::max(scores, {}, &SideScore::score).score;
    std::vector<size_t> winners;
    for (size_t side = 0; side < scores.size(); ++side) {
        if (scores[side].score == best) winners.push_back(side);
    }
    return winners;
}

std::string listed_sides(std::span<const size_t> sides, const Lineup& lineup) {
    constexpr size_t max_named = 4;
    const size_t named = sides.size() <= max_named ? sides.size() : max_named - 1;
    std::string words;
    for (size_t i = 0; i < named; ++i) {
        if (i > 0) words += i + 1 == sides.size() ? " and " : ", ";
        words += short_name(lineup.side_names[sides[i]], lineup.side_names);
    }
    return named == sides.size() ? words : fmt::format("{} and {} more", words, sides.size() - named);
}

std::string round_verdict(const Battle& battle, const Lineup& lineup) {
    const std::vector<size_t> winners = round_winners(battle.round());
    return fmt::format("{} {} round {}", winners.empty() ? "Nobody" : listed_sides(winners, lineup),
                       winners.size() > 1 ? "shared" : "won", battle.round_number());
}

std::string battle_verdict(std::span<const SideScore> scores, const Lineup& lineup) {
    const std::vector<size_t> winners = battle_winners(scores);
    const std::string names = listed_sides(winners, lineup);
    const double best = scores[winners.front()].score;
    if (winners.size() > 1) return fmt::format("{} drew the battle, with {:.0f} each", names, best);
    double second = 0;
    for (const SideScore& side : scores) second = side.score < best ? std::max(second, side.score) : second;
    // "300 to 300" would read as a draw.
    const int decimals = best - second < 1 ? 2 : 0;
    return fmt::format("{} won the battle, {:.{}f} to {:.{}f}", names, best, decimals, second, decimals);
}

}  // namespace tankyard::arena
