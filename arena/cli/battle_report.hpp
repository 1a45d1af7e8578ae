#pragma once

#include "referee/result.hpp"

namespace tankyard::arena {

/// Prints a battle's results: a table with every score part and the faults, or JSON.
void print_battle(const BattleResult& result, bool json);

}  // namespace tankyard::arena
