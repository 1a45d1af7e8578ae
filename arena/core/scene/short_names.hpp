// Names that are too long for their place, cut so that they can still be told apart.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace tankyard::arena {

/// As much of `name` as `fits`, with "…" for each part left out. What is kept longest is its start and the
/// places where it parts from any of `others`, which may include it.
std::string abbreviated(std::string_view name, std::span<const std::string> others,
                        const std::function<bool(std::string_view)>& fits);

/// A quick test, by which some other scripts pass too.
bool may_be_right_to_left(std::string_view text);

/// Unicode's marks around text that has a direction of its own.
inline constexpr std::string_view isolate_start = "\xe2\x81\xa8";
inline constexpr std::string_view isolate_end = "\xe2\x81\xa9";

/// Between those marks if it may be right-to-left, so that it cannot reorder the names and numbers beside it.
std::string isolated_name(std::string_view name);

/// A name that leaves room for the rest of a sentence, isolated.
std::string short_name(std::string_view name, std::span<const std::string> others = {});

}  // namespace tankyard::arena
