#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/referee/result.hpp"

namespace tankyard::arena {

/// Prints a battle's results: a table with every score part and the faults, or JSON.
void print_battle(const BattleResult& result, bool json);

nlohmann::ordered_json faults_json(const std::vector<Fault>& faults);

/// An indented line for each.
std::string faults_text(const std::vector<Fault>& faults);

}  // namespace tankyard::arena
