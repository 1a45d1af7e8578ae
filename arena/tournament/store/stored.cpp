#include "tournament/store/stored.hpp"

namespace tankyard::arena {

std::optional<Plan> stored_plan(const std::filesystem::path& path) {
    if (path.empty() || Database::is_unused(path)) return std::nullopt;
    const Database database(path, Database::Access::read);
    if (database.runs().empty()) return std::nullopt;
    return database.plan();
}

std::optional<Conditions> stored_conditions(const std::filesystem::path& path, Purpose purpose) {
    if (path.empty() || Database::is_unused(path)) return std::nullopt;
    const Database database(path, Database::Access::read);
    Statement rows(database.connection(), "SELECT id FROM conditions ORDER BY id DESC");
    for (rows.run(); rows.has_row(); rows.next()) {
        const StoredConditions stored = database.conditions(rows.bits(0));
        if (stored.purpose == purpose) return stored.conditions;
    }
    return std::nullopt;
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
