#include <algorithm>

#include "tournament/schedule/matches.hpp"
#include "tournament/schedule/swiss_pairing.hpp"

namespace tankyard::arena {
namespace {

/// In the stages from `first` on. A bye is a match with an extra entrant, the last of `count`.
Opponents opponents_since(const Bracket& bracket, size_t first, size_t count) {
    Opponents met(count);
    for (size_t stage = first; stage < bracket.size(); ++stage) {
        for (const BracketMatch& match : bracket[stage]) {
            met[match.first].push_back(match.second.value_or(count - 1));
            met[match.second.value_or(count - 1)].push_back(match.first);
        }
    }
    return met;
}

class Swiss : public Format {
public:
    Swiss()
        : Format({.name = "swiss",
                  .title = "Swiss",
                  .summary = "In each stage, bots meet others that have won as often.",
                  .ranked_by = RankedBy::rating,
                  .has_matches = true,
                  .has_stage_count = true}) {}

    size_t stage_count(const Plan& plan) const override { return static_cast<size_t>(plan.pairings.stages); }

    size_t match_count(const Plan& plan) const override {
        return stage_count(plan) * (plan.entrants.size() / 2);
    }

    std::vector<BracketMatch> draw(const Plan& plan, const Bracket& bracket,
                                   const Tally& tally) const override {
        std::vector<size_t> order = order_by_points(plan, bracket, tally);
        const size_t nobody = order.size();
        const Bye bye = order.size() % 2 == 1 ? Bye::yes : Bye::no;
        if (bye == Bye::yes) order.insert(order.begin(), nobody);
        // Once everyone has met, a new round robin begins.
        const size_t cycle = order.size() - 1;
        const size_t cycle_start = bracket.size() / cycle * cycle;
        const size_t later_stages = std::min(cycle_start + cycle, stage_count(plan)) - bracket.size() - 1;
        const Opponents met = opponents_since(bracket, cycle_start, order.size());
        order = pair_without_rematches(order, met, later_stages, bye).value_or(order);

        std::vector<BracketMatch> matches;
        for (size_t i = bye == Bye::yes ? 2 : 0; i < order.size(); i += 2)
            matches.push_back(next_meeting(order[i], order[i + 1], tally));
        if (bye == Bye::yes) matches.push_back({order[1]});
        return matches;
    }

    bool allows(const Plan& plan, const Bracket& /*bracket*/,
                const std::vector<BracketMatch>& matches) const override {
        return matches.size() == (plan.entrants.size() + 1) / 2 && includes_all(plan, matches);
    }
};

}  // namespace

const Format& swiss_format() {
    static const Swiss format;
    return format;
}

}  // namespace tankyard::arena
