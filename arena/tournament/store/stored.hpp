// Tournaments as a database remembers them.
#pragma once

#include "tournament/schedule/scoreboard.hpp"
#include "tournament/store/battle_rows.hpp"

namespace tankyard::arena {

/// The plan of the file's latest run; nothing if there is none yet, or the path is empty.
std::optional<Plan> stored_plan(const std::filesystem::path& path);

/// The same for the conditions that `compare` or `tune` last began with, for their seed and revision.
std::optional<Conditions> stored_conditions(const std::filesystem::path& path, Purpose purpose);

/// The pairings of the file's latest run of the same tournament, which `plan` then carries on; none if there
/// is no such run.
Bracket stored_draws(const std::filesystem::path& path, const Plan& plan);

/// Gives a new scoreboard for the database's plan all the stored battles that count, and visits each.
void load_scoreboard(Scoreboard& scoreboard, const Database& database, Detail detail = Detail::totals,
                     const std::function<void(const StoredBattle&)>& visit = {});

}  // namespace tankyard::arena
