// Statistics as every command prints them.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

#include "core/referee/stats.hpp"

namespace tankyard::arena {

/// Null unless stats.known(). Damage is nested by cause, as in "damage_taken": {"bullets": 12.5, ...}.
nlohmann::ordered_json stats_json(const Stats& stats);

struct StatsRow {
    std::string name;
    Stats stats;
    /// The rounds that `stats` covers.
    double rounds = 1;
};

/// A row of averages per round for each of `rows`. `heading` stands over the names.
std::string stats_table(const std::string& heading, const std::vector<StatsRow>& rows);

}  // namespace tankyard::arena
