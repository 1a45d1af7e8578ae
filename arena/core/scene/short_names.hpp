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

/// A name that leaves room for the rest of a sentence.
std::string short_name(std::string_view name, std::span<const std::string> others = {});

}  // namespace tankyard::arena
