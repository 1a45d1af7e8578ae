// Finds the bots among an attempt's files.
#pragma once

#include "course/contents/attempt.hpp"

namespace tankyard::arena {

/// Gives the attempt its candidates, and leaves out those that do not count.
void find_candidates(Attempt& attempt);

}  // namespace tankyard::arena
