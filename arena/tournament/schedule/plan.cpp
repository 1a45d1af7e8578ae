#include "tournament/schedule/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

void require_enough_entrants(size_t count, const std::vector<Rejection>& rejected) {
    if (count > max_entrants) {
        throw InputError(fmt::format("{} entrants are too many; the limit is {}", count, max_entrants));
    }
    if (count >= 2) return;
    std::string message =
        fmt::format("a tournament needs two entrants or more, and has {}; name more bots", count);
    for (const Rejection& rejection : rejected) {
        message += fmt::format("\n{} was rejected: {}", rejection.name, rejection.reason);
    }
    throw InputError(message);
}

/// Fills in the number of stages, and clears what the format does not use.
Pairings settled_pairings(Pairings pairings, size_t entrants) {
    const auto count = static_cast<int>(entrants);
    if (pairings.format != Format::swiss) {
        pairings.stages = 0;
    } else if (pairings.stages == 0) {
        pairings.stages = std::min(static_cast<int>(std::bit_width(entrants - 1)) + 2, count - 1);
    }
    pairings.melee_size = pairings.format == Format::melee ? std::min(pairings.melee_size, count) : 2;
    pairings.seeded = pairings.seeded && pairings.format == Format::knockout;
    pairings.third_place = pairings.third_place && pairings.format == Format::knockout && count >= 4;
    pairings.looks_ahead = pairings.looks_ahead || pairings.format != Format::swiss;
    return pairings;
}

void require_room(const Plan& plan) {
    std::vector<size_t> tanks(plan.entrants.size());
    std::ranges::transform(plan.entrants, tanks.begin(),
                           [](const StoredEntrant& stored) { return stored.members.size(); });
    const auto sides = plan.pairings.melee_size;
    std::ranges::sort(tanks);
    for (const size_t count : {std::accumulate(tanks.begin(), tanks.begin() + sides, size_t{0}),
                               std::accumulate(tanks.end() - sides, tanks.end(), size_t{0})}) {
        if (const auto problem = problem_with(plan.conditions.rules, count)) throw InputError(*problem);
    }
}

}  // namespace

StoredEntrant stored_form_of(const Entrant& entrant) {
    StoredEntrant stored{entrant.name, entrant.content_hash, entrant.spec, {}, entrant.submission};
    for (const BotProgram& member : entrant.members) stored.members.push_back(member.name);
    return stored;
}

void require_shardable(Format format) {
    if (!is_adaptive(format)) return;
    throw InputError(fmt::format(
        "a {} tournament cannot be sharded: its pairings depend on the results of the stage before, which no "
        "shard has in full; run it whole, or use round-robin, gauntlet or melee",
        name_of(format)));
}

Plan make_plan(const std::vector<EntrantPtr>& entrants, std::vector<Rejection> rejected,
               const Pairings& pairings, const Conditions& conditions) {
    require_enough_entrants(entrants.size(), rejected);
    Plan plan;
    plan.pairings = settled_pairings(pairings, entrants.size());
    plan.conditions = conditions;
    plan.rejected = std::move(rejected);
    for (const EntrantPtr& entrant : entrants) plan.entrants.push_back(stored_form_of(*entrant));
    if (!plan.pairings.seeded) {
        const auto first_sorted = plan.entrants.begin() + (pairings.format == Format::gauntlet ? 1 : 0);
        std::ranges::sort(first_sorted, plan.entrants.end(), {}, &StoredEntrant::name);
    }
    std::ranges::sort(plan.rejected, {}, &Rejection::name);
    require_room(plan);
    return plan;
}

}  // namespace tankyard::arena
