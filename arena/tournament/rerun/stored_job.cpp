#include "tournament/rerun/stored_job.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tournament/store/battle_rows.hpp"

namespace tankyard::arena {
namespace {

bool ran_out_of_time(const BattleResult& result) {
    return std::ranges::any_of(result.sides, [](const SideResult& side) {
        return std::ranges::any_of(side.faults, [](const Fault& fault) {
            return fault.cause == FaultCause::time || fault.cause == FaultCause::blocked;
        });
    });
}

const char* likely_cause(const StoredJob& stored, const BattleResult& result, bool trusted) {
    if (stored.isolation == Isolation::trusted && !trusted)
        return "it was played with --trusted, and now in the sandbox; add --trusted only if you trust its "
               "bots";
    if (stored.isolation == Isolation::sandboxed && trusted)
        return "it was played in the sandbox; leave out --trusted";
    if (ran_out_of_time(stored.result) || ran_out_of_time(result))
        return "a bot ran out of time, which depends on the machine";
    return "one of its bots does not repeat from a seed; `tankyard check BOT` tells which";
}

}  // namespace

StoredJob stored_job(const Database& database, StoredBots& bots, uint64_t id) {
    BattleReader reader(database, Detail::totals, id);
    const StoredBattle* battle = reader.next();
    if (!battle || battle->id != id) {
        throw InputError(fmt::format("{} has no battle {}; `tankyard rankings DB --per battle` lists the ids",
                                     database.connection().name(), id));
    }
    const StoredConditions stored = database.conditions(reader.conditions());
    BattleJob job{id, stored.conditions.rules, battle->scheduled.seed, {}};
    for (const size_t entrant_id : battle->scheduled.lineup)
        job.entrants.push_back(bots.entrant(database.entrant(entrant_id), stored.conditions.limits));
    return {std::move(job), stored.conditions.limits, stored.isolation, battle->result};
}

StoredJob stored_job(const std::filesystem::path& path, uint64_t id, PlayOptions& options) {
    const Database database(path, Database::Access::read);
    StoredBots bots(database, options);
    StoredJob stored = stored_job(database, bots, id);
    options.limits = stored.limits;
    return stored;
}

void require_same_course(const StoredJob& stored, const BattleResult& result, bool trusted) {
    if (result.hash == stored.result.hash) return;
    throw std::runtime_error(fmt::format("battle {} did not go as it was stored (its hash is {}, not {}): {}",
                                         stored.job.id, hash_text(result.hash), hash_text(stored.result.hash),
                                         likely_cause(stored, result, trusted)));
}

}  // namespace tankyard::arena
