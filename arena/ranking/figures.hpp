// The RoboRumble's figures, which docs/rankings.md defines.
#pragma once

#include "ranking/estimate.hpp"
#include "ranking/tally.hpp"

namespace tankyard::arena {

struct Figures {
    uint64_t battles = 0;
    /// With none, the figures below mean nothing.
    size_t opponents = 0;
    Estimate aps;
    double pwin = 0;
    double survival = 0;
    double anpp = 0;
    double vote = 0;
    Estimate rating;
    /// From 0. Entrants of different groups are joined by no chain of battles, and cannot be compared.
    size_t group = 0;
};

/// By entrant.
std::vector<Figures> figures_of(const Tally& tally);

/// Half the 95% interval of the mean of some battles' shares; nothing with fewer than two.
std::optional<double> share_ci(const ShareSample& shares, int rounds);

/// Up to `count` of the opponents that an entrant has met, the one that it scores least against first.
std::vector<size_t> worst_opponents(const Tally& tally, size_t entrant, size_t count);

}  // namespace tankyard::arena
