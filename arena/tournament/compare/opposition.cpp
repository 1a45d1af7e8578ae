#include "tournament/compare/opposition.hpp"

#include "core/referee/seeds.hpp"
#include "ranking/tally.hpp"
#include "support/errors.hpp"

namespace tankyard::arena {

void Opposition::require_room_for(const Entrant& bot) const {
    for (const EntrantPtr& opponent : opponents) {
        if (const auto problem = problem_with(rules, bot.members.size() + opponent->members.size()))
            throw InputError(*problem);
    }
}

BattleJob Opposition::job(uint64_t id, const EntrantPtr& bot, std::string_view series,
                          uint64_t number) const {
    const EntrantPtr& opponent = opponents[number % opponents.size()];
    const uint64_t drawn =
        derive_seed(seed, std::string(series) + '\n' + opponent->name, number / opponents.size());
    BattleJob job{id, rules, drawn, {opponent, opponent}};
    job.entrants[drawn % 2] = bot;
    return job;
}

BattleCache Opposition::open_cache(const std::filesystem::path& database, Purpose purpose) const {
    return {database,
            {{rules, play.limits, seed}, play.trusted ? Isolation::trusted : Isolation::sandboxed, purpose}};
}

const SideResult& own_side(const BattleResult& result) {
    return result.sides[result.seed % 2];
}

double own_share(const BattleResult& result) {
    return share_of(own_side(result).score.total(), result.sides[1 - result.seed % 2].score.total());
}

}  // namespace tankyard::arena
