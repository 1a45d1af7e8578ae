// A bot's behaviour tree as it crosses the ABI, and the ways to print it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tankyard::arena {

struct OutlineNode {
    /// Both printable.
    std::string type;
    std::string label;
    /// At most one more than that of the node before.
    size_t depth = 0;
};

/// Depth first.
using Outline = std::vector<OutlineNode>;

/// `Type "label"`
std::string caption(const OutlineNode& node);

/// With `numbered`, each line starts with the node's index.
std::string indented(const Outline& outline, bool numbered);

std::string graphviz(const Outline& outline);

}  // namespace tankyard::arena
