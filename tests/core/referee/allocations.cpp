// The referee allocates nothing in a steady turn, with or without its spatial index.
#include <cstdio>

#include "../../harness/allocation_count.hpp"
#include "core/referee/battle.hpp"
#include "staging.hpp"

namespace {

using namespace tankyard;
using namespace tankyard::arena;
using namespace tankyard::arena::staging;

size_t allocations_in_a_round(Battle& battle, Random& random) {
    battle.start_round();
    allocations = 0;
    const Round& round = battle.round();
    while (!round.over()) {
        for (size_t seat = 0; seat < round.tanks().size(); ++seat) {
            battle.order(seat, lively_orders(round.tanks()[seat], random));
        }
        battle.step();
    }
    return allocations;
}

}  // namespace

int main() {
    bool passed = true;
    for (const RuleSet rule_set : {RuleSet::classic, RuleSet::guided}) {
        for (const size_t tanks : {2U, 10U, 40U}) {
            allocations = 0;
            Battle battle(free_for_all(tanks, rules_of(rule_set, {2000, 2000}), 1));
            passed = passed && allocations > 0;
            Random random(1);
            // Lists may grow in the first round, and are kept.
            allocations_in_a_round(battle, random);
            battle.end_round();
            const size_t count = allocations_in_a_round(battle, random);
            std::printf("%zu tanks, %d turns: %zu allocations\n", tanks, battle.round().turn(), count);
            passed = passed && count == 0;
        }
    }
    return passed ? 0 : 1;
}
