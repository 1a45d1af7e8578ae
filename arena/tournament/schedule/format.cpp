#include "tournament/schedule/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "tournament/schedule/stage.hpp"

namespace tankyard::arena {

Pairings Format::settled(Pairings pairings, size_t entrants) const {
    const auto count = static_cast<int>(entrants);
    if (!has_stage_count) {
        pairings.stages = 0;
    } else if (pairings.stages == 0) {
        pairings.stages = std::min(static_cast<int>(std::bit_width(entrants - 1)) + 2, count - 1);
    }
    pairings.melee_size = has_melees ? std::min(pairings.melee_size, count) : 2;
    pairings.seeded = pairings.seeded && eliminates;
    pairings.third_place = pairings.third_place && eliminates && count >= 4;
    return pairings;
}

std::unique_ptr<Stage> Format::stage(const Plan& plan, const std::vector<BracketMatch>& matches) const {
    std::vector<Duel> duels;
    for (const BracketMatch& match : matches) {
        if (!match.second) continue;
        duels.push_back(
            {static_cast<uint32_t>(match.first), static_cast<uint32_t>(*match.second), match.first_repeat});
    }
    return duel_stage(plan, std::move(duels), tile_side);
}

std::vector<Estimate> Format::measures(const std::vector<Figures>& figures, const Bracket& /*bracket*/,
                                       const Tally& /*tally*/) const {
    std::vector<Estimate> all(figures.size());
    std::ranges::transform(figures, all.begin(),
                           ranked_by == RankedBy::aps ? &Figures::aps : &Figures::rating);
    return all;
}

std::string Format::stage_name(const Plan& /*plan*/, size_t stage) const {
    return fmt::format("Stage {}", stage + 1);
}

std::string Format::match_name(const Plan& plan, size_t stage, size_t match) const {
    return fmt::format("{}, match {}", stage_name(plan, stage), match + 1);
}

std::array<const Format*, 5> all_formats() {
    return {&round_robin_format(), &gauntlet_format(), &swiss_format(), &knockout_format(), &melee_format()};
}

std::vector<std::string_view> format_names() {
    std::vector<std::string_view> names(all_formats().size());
    std::ranges::transform(all_formats(), names.begin(), &Format::name);
    return names;
}

}  // namespace tankyard::arena
