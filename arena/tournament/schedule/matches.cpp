#include "tournament/schedule/matches.hpp"

#include <algorithm>

#include "tournament/schedule/match_names.hpp"
#include "tournament/schedule/scheduled_battle.hpp"

namespace tankyard::arena {

std::vector<double> match_points(const Plan& plan, const Bracket& bracket) {
    std::vector<double> points(plan.entrants.size());
    for (size_t stage = 0; stage < bracket.size(); ++stage) {
        for (size_t number = 0; number < bracket[stage].size(); ++number) {
            const BracketMatch& match = bracket[stage][number];
            if (match.winner) {
                points[*match.winner] += is_for_third_place(plan, stage, number) ? 0.5 : 1;
            } else if (match.score) {
                points[match.first] += 0.5;
                points[*match.second] += 0.5;
            }
        }
    }
    return points;
}

std::vector<size_t> order_by_points(const Plan& plan, const Bracket& bracket, const Tally& tally) {
    const std::vector<double> points = match_points(plan, bracket);
    std::vector<size_t> order = drawn_order(plan);
    std::vector<size_t> drawn_place(order.size());
    for (size_t place = 0; place < order.size(); ++place) drawn_place[order[place]] = place;
    std::ranges::sort(order, {}, [&](size_t entrant) {
        return std::tuple(-points[entrant], -tally.whole_battles(entrant).mean(), drawn_place[entrant]);
    });
    return order;
}

BracketMatch next_meeting(size_t first, size_t second, const Tally& tally) {
    return {first, second, static_cast<int>(tally.between(first, second).shares.count())};
}

bool includes_all(const Plan& plan, const std::vector<BracketMatch>& matches) {
    size_t count = 0;
    for (const BracketMatch& match : matches) count += match.second ? 2 : 1;
    return count == plan.entrants.size();
}

}  // namespace tankyard::arena
