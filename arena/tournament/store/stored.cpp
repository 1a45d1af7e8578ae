#include "tournament/store/stored.hpp"

#include <algorithm>

namespace tankyard::arena {
namespace {

bool has_same_battles(const Plan& stored, const Plan& plan) {
    const auto build = [](const StoredEntrant& entrant) {
        return std::tie(entrant.name, entrant.content_hash, entrant.members);
    };
    return stored.pairings == plan.pairings && stored.conditions == plan.conditions &&
           (stored.isolation == plan.isolation || stored.isolation == Isolation::unknown) &&
           std::ranges::equal(stored.entrants, plan.entrants, {}, build, build);
}

}  // namespace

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

Bracket stored_draws(const std::filesystem::path& path, const Plan& plan) {
    if (!plan.format().has_matches || path.empty() || Database::is_unused(path)) return {};
    Database database(path, Database::Access::read);
    const std::vector<Run> runs = database.runs();
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        if (run->format != plan.pairings.format) continue;
        database.select_run(run->number);
        if (Plan stored = database.plan(); has_same_battles(stored, plan))
            return std::move(stored.stored_draws);
    }
    return {};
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
