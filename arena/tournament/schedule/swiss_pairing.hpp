// Pairs a Swiss's entrants so that nobody meets twice, in this stage or in those to come.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace tankyard::arena {

/// For each of an even number of entrants, those that it has met, one in each stage.
using Opponents = std::vector<std::vector<size_t>>;

/// With an odd number, an extra entrant comes first in the order, and its partner has the bye.
enum class Bye { no, yes };

/// Rearranges `order`, which has every entrant, so that places 2k and 2k + 1 are a pair that has not met and
/// `later_stages` more can be paired in the same way. It prefers to give each entrant, from the first on, the
/// earliest partner that is left, and the bye to the latest. Nothing if a bounded search finds no way.
std::optional<std::vector<size_t>> pair_without_rematches(std::vector<size_t> order, const Opponents& met,
                                                          size_t later_stages, Bye bye);

}  // namespace tankyard::arena
