// The mistakes that authors of bots make most often, explained.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "loading/compiling/source_set.hpp"

namespace tankyard::arena {

/// What to do about a compiler's `message` on a `line` of source, if it is a known one.
std::optional<std::string> advice_on(std::string_view message, std::string_view line);

/// Warnings that no compiler gives: a function that is named like a handler but is never called, and a loop
/// that can never end because it does not wait.
std::vector<std::string> find_silent_mistakes(const SourceSet& set);

}  // namespace tankyard::arena
