// Robocode's .battle files.
#pragma once

#include <string_view>

#include "core/rule_text/start_positions.hpp"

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

}  // namespace tankyard::arena
