#include "tournament/store/stored_job.hpp"

#include <fmt/format.h>

#include "runner/admission.hpp"
#include "support/text.hpp"
#include "tournament/store/battle_rows.hpp"

namespace tankyard::arena {

BattleJob stored_job(const std::filesystem::path& path, uint64_t id, PlayOptions& options) {
    const Database database(path, Database::Access::read);
    BattleReader reader(database, Detail::totals, id);
    const StoredBattle* battle = reader.next();
    if (!battle || battle->id != id) {
        throw InputError(fmt::format("{} has no battle {}; `tankyard rankings DB --per battle` lists the ids",
                                     database.connection().name(), id));
    }
    const Conditions conditions = database.conditions(reader.conditions());
    options.limits = conditions.limits;
    BattleJob job{id, conditions.rules, battle->scheduled.seed, {}};
    for (const size_t entrant_id : battle->scheduled.lineup) {
        const StoredEntrant stored = database.entrant(entrant_id);
        Entrant entrant = *admit_bots({stored.spec}, options).front();
        if (entrant.content_hash != stored.content_hash) {
            throw InputError(
                fmt::format("{} has changed since battle {} was played; put that version back as {}",
                            in_quotes(stored.name), id, in_quotes(stored.spec)));
        }
        entrant.name = stored.name;
        for (size_t i = 0; i < entrant.members.size(); ++i) entrant.members[i].name = stored.members.at(i);
        job.entrants.push_back(std::make_shared<const Entrant>(std::move(entrant)));
    }
    return job;
}

}  // namespace tankyard::arena
