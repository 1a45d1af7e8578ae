// What each entry is called: by its display name, its student, its group or its file.
#pragma once

#include "course/draft.hpp"

namespace tankyard::arena {

/// Namesakes are numbered in the roster's order, so that each keeps a name from run to run.
void name_entries(std::vector<Draft>& drafts);

}  // namespace tankyard::arena
