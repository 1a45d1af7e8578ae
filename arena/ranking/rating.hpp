// Bradley-Terry ratings, which allow for the strength of the opponents that each entrant has met.
#pragma once

#include "ranking/estimate.hpp"
#include "ranking/tally.hpp"

namespace tankyard::arena {

struct Rating {
    /// On the Elo scale: 400 points more means ten times the score. Each group's mean is 1500.
    Estimate points;
    /// Entrants that a chain of battles joins share a group. Those that have not fought are in the last ones.
    size_t group = 0;
};

/// By entrant. A share counts as that part of a win. Each entrant is also given one drawn battle, spread over
/// its opponents, which keeps a sweep finite.
std::vector<Rating> ratings_of(const Tally& tally);

}  // namespace tankyard::arena
