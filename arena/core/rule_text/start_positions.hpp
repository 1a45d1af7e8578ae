// Start positions as users type them.
#pragma once

#include "core/referee/setup.hpp"

namespace tankyard::arena {

/// `(x,y,heading),...` with headings in degrees; `?` or a missing number is left to chance. `what` names the
/// flag or key, for the InputError that refuses bad text.
std::vector<StartPosition> parse_start_positions(std::string_view text, std::string_view what);

/// InputError, which begins with `what`, if a start position is off the field or on top of another.
void check_start_positions(const BattleRules& rules, std::string_view what);

/// What parse_start_positions() reads back as the same positions.
std::string start_positions_text(const std::vector<StartPosition>& starts);

}  // namespace tankyard::arena
