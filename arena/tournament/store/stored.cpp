#include "tournament/store/stored.hpp"

namespace tankyard::arena {

std::optional<uint64_t> stored_seed(const std::filesystem::path& path) {
    if (Database::is_unused(path)) return std::nullopt;
    const Database database(path, Database::Access::write);
    if (!database.has_plan()) return std::nullopt;
    return database.conditions(database.plan_ids().conditions).seed;
}

void load_scoreboard(Scoreboard& scoreboard, const Database& database, Detail detail,
                     const std::function<void(const StoredBattle&)>& visit) {
    const PlanIds ids = database.plan_ids();
    do {
        for_each_battle(database, ids, detail, [&](const StoredBattle& battle) {
            if (scoreboard.record(battle.scheduled, battle.result) && visit) visit(battle);
        });
    } while (scoreboard.advance());
}

}  // namespace tankyard::arena
