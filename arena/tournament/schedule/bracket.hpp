// The matches of a format that is played stage by stage.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace tankyard::arena {

/// One pairing in one stage.
struct BracketMatch {
    size_t first = 0;
    /// Nothing for a bye.
    std::optional<size_t> second{};
    /// Its battles are those of the two from this ScheduledBattle::repeat on.
    int first_repeat = 0;
    /// The first's mean share, once the stage is over.
    std::optional<double> score{};
    /// Nothing until then, and for a draw.
    std::optional<size_t> winner{};

    bool operator==(const BracketMatch&) const = default;
};

/// The stages that have been drawn. In a format that eliminates, the winners of matches 2k and 2k + 1 meet in
/// match k of the next stage, and a match for third place comes after the final in the list.
using Bracket = std::vector<std::vector<BracketMatch>>;

}  // namespace tankyard::arena
