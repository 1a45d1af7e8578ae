#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/referee/seeds.hpp"
#include "tournament/schedule/match_names.hpp"
#include "tournament/schedule/matches.hpp"
#include "tournament/schedule/scheduled_battle.hpp"

namespace tankyard::arena {
namespace {

/// Byes included.
size_t places_in(const Plan& plan, size_t stage) {
    return std::bit_ceil(plan.entrants.size()) >> stage;
}

/// The seeds, from 0, down a bracket in which the best meets the worst and the best two meet last.
std::vector<size_t> seeds_in_bracket(size_t places) {
    std::vector<size_t> seeds{0};
    while (seeds.size() < places) {
        std::vector<size_t> doubled;
        for (const size_t seed : seeds) doubled.insert(doubled.end(), {seed, 2 * seeds.size() - 1 - seed});
        seeds = std::move(doubled);
    }
    return seeds;
}

/// The best seeds get the byes.
std::vector<BracketMatch> seeded_first_stage(const Plan& plan) {
    const std::vector<size_t> seeds = seeds_in_bracket(places_in(plan, 0));
    std::vector<BracketMatch> matches;
    for (size_t i = 0; i < seeds.size(); i += 2) {
        matches.push_back({seeds[i]});
        if (seeds[i + 1] < plan.entrants.size()) matches.back().second = seeds[i + 1];
    }
    return matches;
}

/// The byes are spread evenly, and leave a power of two for the second stage.
std::vector<BracketMatch> drawn_first_stage(const Plan& plan) {
    const std::vector<size_t> order = drawn_order(plan);
    const size_t count = places_in(plan, 1);
    const size_t byes = 2 * count - order.size();
    std::vector<BracketMatch> matches;
    for (size_t i = 0, next = 0; i < count; ++i) {
        matches.push_back({order[next++]});
        if ((i + 1) * byes / count == i * byes / count) matches.back().second = order[next++];
    }
    return matches;
}

size_t loser_of(const BracketMatch& match) {
    return match.winner == match.first ? *match.second : match.first;
}

std::vector<BracketMatch> later_stage(const Plan& plan, const Bracket& bracket) {
    // The first of two takes a level match, so in a seeded knockout that is the better seed.
    const auto match_of = [&](size_t one, size_t other) {
        return plan.pairings.seeded && other < one ? BracketMatch{other, one} : BracketMatch{one, other};
    };
    const std::vector<BracketMatch>& last = bracket.back();
    std::vector<BracketMatch> matches;
    for (size_t i = 0; i + 1 < last.size(); i += 2)
        matches.push_back(match_of(*last[i].winner, *last[i + 1].winner));
    if (is_for_third_place(plan, bracket.size(), 1))
        matches.push_back(match_of(loser_of(last[0]), loser_of(last[1])));
    return matches;
}

/// A cup's battles must not be those of the league before it, whose results are public. So its repeats, and
/// with them its seeds, lie beyond those of any other format, in a range that its list of entrants chooses.
int first_repeat_of_cup(const Plan& plan) {
    constexpr int first_range = max_swiss_stages;
    constexpr uint64_t ranges = max_first_repeat / max_battles_per_pairing - first_range;
    std::string purpose = "cup";
    for (const StoredEntrant& entrant : plan.entrants) purpose.append("\n").append(entrant.name);
    const auto range = static_cast<int>(derive_seed(plan.conditions.seed, purpose, 0) % ranges);
    return (first_range + range) * max_battles_per_pairing;
}

class Knockout : public Format {
public:
    Knockout()
        : Format({.name = "knockout",
                  .title = "Knockout",
                  .summary = "The loser of each match is out.",
                  .ranked_by = RankedBy::points,
                  .has_matches = true,
                  .eliminates = true}) {}

    size_t stage_count(const Plan& plan) const override {
        return static_cast<size_t>(std::bit_width(plan.entrants.size() - 1));
    }

    size_t match_count(const Plan& plan) const override {
        return plan.entrants.size() - (plan.pairings.third_place ? 0 : 1);
    }

    /// Each entrant's share in its last match.
    std::vector<Estimate> measures(const std::vector<Figures>& figures, const Bracket& bracket,
                                   const Tally& tally) const override {
        std::vector<Estimate> shares(figures.size());
        for (const std::vector<BracketMatch>& matches : bracket) {
            for (const BracketMatch& match : matches) {
                if (!match.score) continue;
                const auto ci = share_ci(tally.between(match.first, *match.second).shares, tally.rounds());
                shares[match.first] = {*match.score, ci};
                shares[*match.second] = {100 - *match.score, ci};
            }
        }
        return shares;
    }

    std::vector<BracketMatch> draw(const Plan& plan, const Bracket& bracket,
                                   const Tally& /*tally*/) const override {
        const auto first_stage = plan.pairings.seeded ? seeded_first_stage : drawn_first_stage;
        std::vector<BracketMatch> matches = bracket.empty() ? first_stage(plan) : later_stage(plan, bracket);
        const int first_repeat = first_repeat_of_cup(plan);
        for (BracketMatch& match : matches) match.first_repeat = first_repeat;
        return matches;
    }

    bool allows(const Plan& plan, const Bracket& bracket,
                const std::vector<BracketMatch>& matches) const override {
        if (bracket.empty()) return matches.size() == places_in(plan, 1) && includes_all(plan, matches);
        const auto entrants = [](const BracketMatch& match) { return std::pair(match.first, match.second); };
        return std::ranges::equal(matches, later_stage(plan, bracket), {}, entrants, entrants);
    }

    std::optional<size_t> tie_break(const BracketMatch& match, const Tally& tally) const override {
        const HeadToHead pair = tally.between(match.first, *match.second);
        return pair.firsts >= pair.opponent_firsts ? match.first : *match.second;
    }

    std::string stage_name(const Plan& plan, size_t stage) const override {
        switch (const size_t places = places_in(plan, stage)) {
            case 2: return "Final";
            case 4: return "Semi-finals";
            case 8: return "Quarter-finals";
            default: return fmt::format("Last {}", places);
        }
    }

    std::string match_name(const Plan& plan, size_t stage, size_t match) const override {
        if (is_for_third_place(plan, stage, match)) return "Match for third place";
        switch (places_in(plan, stage)) {
            case 2: return "Final";
            case 4: return fmt::format("Semi-final {}", match + 1);
            case 8: return fmt::format("Quarter-final {}", match + 1);
            default: return Format::match_name(plan, stage, match);
        }
    }
};

}  // namespace

const Format& knockout_format() {
    static const Knockout format;
    return format;
}

}  // namespace tankyard::arena
