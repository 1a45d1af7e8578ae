#include "tournament/rerun/stored_job.hpp"

#include <fmt/format.h>

#include "tournament/store/battle_rows.hpp"

namespace tankyard::arena {

BattleJob stored_job(const Database& database, StoredBots& bots, uint64_t id, Limits& limits) {
    BattleReader reader(database, Detail::rounds, id);
    const StoredBattle* battle = reader.next();
    if (!battle || battle->id != id) {
        throw InputError(fmt::format("{} has no battle {}; `tankyard rankings DB --per battle` lists the ids",
                                     database.connection().name(), id));
    }
    const StoredConditions stored = database.conditions(reader.conditions());
    BattleJob job{id, stored.conditions.rules, battle->scheduled.seed, {}};
    for (const size_t entrant_id : battle->scheduled.lineup)
        job.entrants.push_back(bots.entrant(database.entrant(entrant_id), stored.conditions.limits));
    CountedResult counted{battle->result};
    if (stored.isolation != Isolation::unknown) counted.was_trusted = stored.isolation == Isolation::trusted;
    job.counted = std::make_shared<CountedResult>(std::move(counted));
    limits = stored.conditions.limits;
    return job;
}

BattleJob stored_job(const std::filesystem::path& path, uint64_t id, PlayOptions& options) {
    const Database database(path, Database::Access::read);
    StoredBots bots(database, options);
    return stored_job(database, bots, id, options.limits);
}

}  // namespace tankyard::arena
