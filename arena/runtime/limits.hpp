#pragma once

#include <cstdint>

namespace tankyard::arena {

/// What one bot may use in one battle.
struct Limits {
    /// The CPU time for a round is `round_seconds` plus `turn_seconds` for each turn played. A bot may spend
    /// as long again asleep or blocked.
    double round_seconds = 2;
    double turn_seconds = 0.005;
    uint64_t memory_bytes = uint64_t{1} << 30U;

    double allowed_seconds(int turns_played) const { return round_seconds + turn_seconds * turns_played; }

    bool operator==(const Limits&) const = default;
};

}  // namespace tankyard::arena
