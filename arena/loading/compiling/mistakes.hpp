// The mistakes that compile.
#pragma once

#include <string>
#include <vector>

#include "loading/compiling/source_set.hpp"

namespace tankyard::arena {

/// Warnings that no compiler gives: a function that is named like a handler but is never called, and a loop
/// that can never end because it does not wait.
std::vector<std::string> find_silent_mistakes(const SourceSet& set);

}  // namespace tankyard::arena
