#include "tournament/schedule/scheduled_battle.hpp"

#include <algorithm>
#include <numeric>

#include "core/referee/seeds.hpp"

namespace tankyard::arena {
namespace {

/// std::shuffle differs between standard libraries.
void shuffle_entrants(std::vector<size_t>& entrants, Random random) {
    for (size_t left = entrants.size(); left > 1; --left) {
        std::swap(entrants[left - 1], entrants[random.bits() % left]);
    }
}

}  // namespace

ScheduledBattle schedule_battle(const Plan& plan, std::vector<size_t> entrants, int repeat) {
    std::ranges::sort(entrants, {}, [&](size_t i) -> const std::string& { return plan.entrants[i].name; });
    std::string purpose = "battle";
    for (const size_t entrant : entrants) purpose.append("\n").append(plan.entrants[entrant].name);

    const bool is_duel = entrants.size() == 2;
    const auto number = static_cast<uint64_t>(repeat);
    const uint64_t seed = derive_seed(plan.conditions.seed, purpose, is_duel ? number / 2 : number);
    shuffle_entrants(entrants, Random(seed));
    if (is_duel && number % 2 == 1) std::swap(entrants[0], entrants[1]);
    return {std::move(entrants), repeat, seed};
}

std::vector<size_t> drawn_order(const Plan& plan, uint64_t draw) {
    std::vector<size_t> order(plan.entrants.size());
    std::iota(order.begin(), order.end(), size_t{0});
    shuffle_entrants(order, derive_stream(plan.conditions.seed, "draw", draw));
    return order;
}

}  // namespace tankyard::arena
