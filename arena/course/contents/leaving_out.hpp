// The bots of an entry that do not count: the list under "Which file" in docs/courses.md.
#pragma once

#include "course/contents/attempt.hpp"

namespace tankyard::arena {

/// Applies the rules in order. None leaves out the last of the candidates.
void leave_out_others(std::vector<Candidate>& candidates);

}  // namespace tankyard::arena
