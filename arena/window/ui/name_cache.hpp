#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace tankyard::arena::window {

/// The names that have been painted, and how those that did not fit were cut.
struct NameCache {
    /// Sorted.
    std::vector<std::string> names;
    /// By name, face and width in pixels.
    std::map<std::tuple<std::string, int, int>, std::string> cuts;
};

}  // namespace tankyard::arena::window
