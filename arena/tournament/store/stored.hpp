// Tournaments as a database remembers them.
#pragma once

#include "tournament/schedule/scoreboard.hpp"
#include "tournament/store/battle_rows.hpp"

namespace tankyard::arena {

/// The seed of the latest tournament in the file; nothing if there is none yet.
std::optional<uint64_t> stored_seed(const std::filesystem::path& path);

/// Gives a new scoreboard for the database's plan all the stored battles that count, and visits each.
void load_scoreboard(Scoreboard& scoreboard, const Database& database, Detail detail = Detail::totals,
                     const std::function<void(const StoredBattle&)>& visit = {});

}  // namespace tankyard::arena
