// Robocode's .battle files.
#pragma once

#include <string_view>

#include "core/referee/setup.hpp"

namespace tankyard::arena {

inline constexpr size_t max_battle_file_bytes = 1U << 20U;

struct BattleFile {
    /// Robocode's defaults, where the file is silent.
    BattleRules rules;
    /// As written: `sample.SpinBot 1.0*`.
    std::vector<std::string> robots;
    /// For messages, as `sample.battle, line 7`; empty if the key is absent.
    std::string robots_place;
    std::string starts_place;
};

/// InputError that lists what is wrong, each with `name` and its line.
BattleFile parse_battle_file(std::string_view bytes, std::string_view name);

/// `(x,y,heading),...` with headings in degrees; `?` or a missing number is left to chance. `what` names the
/// flag or key, for the InputError that refuses bad text.
std::vector<StartPosition> parse_start_positions(std::string_view text, std::string_view what);

/// InputError, which begins with `what`, if a start position is off the field or on top of another.
void check_start_positions(const BattleRules& rules, std::string_view what);

}  // namespace tankyard::arena
