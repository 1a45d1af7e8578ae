#pragma once

#include "runner/match.hpp"

namespace tankyard::arena {

/// Plays a match to its end with the bots loaded into this process, with no limits and no protection.
/// `between_turns` runs before each round of calls, and may throw.
void play_in_process(Match& match, const std::function<void()>& between_turns);

}  // namespace tankyard::arena
