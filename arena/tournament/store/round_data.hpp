// A battle's rounds and a side's statistics as blobs, since rows and columns would make the database several
// times larger and slower.
#pragma once

#include "core/referee/result.hpp"

namespace tankyard::arena {

/// For each round: its turns (4 bytes), then each side's score (an 8-byte double) and place (2 bytes), all
/// with the least significant byte first.
std::string pack_rounds(const BattleResult& result);

/// Fills in the rounds of a result that has its sides. False if the bytes do not fit them.
bool unpack_rounds(std::string_view bytes, BattleResult& result);

/// The fields of stat_fields in order: counts as LEB128, the others as doubles. Empty for unknown ones.
std::string pack_stats(const Stats& stats);

/// Fields that the bytes lack are 0, and any beyond today's are passed over. Nothing if they are malformed.
std::optional<Stats> unpack_stats(std::string_view bytes);

}  // namespace tankyard::arena
