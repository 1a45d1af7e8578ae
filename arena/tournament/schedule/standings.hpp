// A tournament's table, finished or not.
#pragma once

#include "core/referee/result.hpp"
#include "ranking/figures.hpp"
#include "tournament/schedule/bracket.hpp"

namespace tankyard::arena {

/// An entrant's faults of one cause.
struct FaultSummary {
    uint64_t count = 0;
    /// The first in the schedule's order, and the battle in which it happened.
    Fault first;
    uint64_t seed = 0;
    std::vector<size_t> lineup;
};

struct Standing {
    /// Its number in the plan.
    size_t entrant = 0;
    std::string name;
    Figures figures;
    /// Whether it can be compared with the next in the table, but not yet told from it.
    bool level_with_next = false;
    /// If the format has matches, as match_points() gives them.
    double points = 0;
    std::vector<FaultSummary> faults;
    /// From 1. Equal scores share a rank, and the next is then skipped: 1, 2, 2, 4.
    size_t rank = 0;
    /// False if it was seen to play otherwise from the same seed.
    bool repeats = true;

    uint64_t fault_count() const {
        uint64_t count = 0;
        for (const FaultSummary& summary : faults) count += summary.count;
        return count;
    }
};

enum class RankedBy { aps, rating, points };

struct Standings {
    uint64_t battles = 0;
    uint64_t scheduled = 0;
    RankedBy ranked_by = RankedBy::aps;
    /// Best first; those that have not fought are last.
    std::vector<Standing> rows;
    Bracket bracket;
    /// Of all the battles together.
    uint64_t turns = 0;
};

}  // namespace tankyard::arena
