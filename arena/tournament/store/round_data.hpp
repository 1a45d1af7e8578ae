// A battle's rounds as one blob, since a row for each would make the database several times larger and
// slower.
#pragma once

#include "core/referee/result.hpp"

namespace tankyard::arena {

/// For each round: its turns (4 bytes), then each side's score (an 8-byte double) and place (2 bytes), all
/// with the least significant byte first.
std::string pack_rounds(const BattleResult& result);

/// Fills in the rounds of a result that has its sides. False if the bytes do not fit them.
bool unpack_rounds(std::string_view bytes, BattleResult& result);

}  // namespace tankyard::arena
