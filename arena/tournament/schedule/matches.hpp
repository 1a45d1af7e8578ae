// What the formats that have matches share.
#pragma once

#include "tournament/schedule/plan.hpp"

namespace tankyard::arena {

/// Each entrant's matches won, a bye counting as a win and a draw as half. The match for third place is worth
/// half, which keeps its winner below the finalists.
std::vector<double> match_points(const Plan& plan, const Bracket& bracket);

/// The entrants' numbers by points, then by mean share, then as the seed draws them; best first.
std::vector<size_t> order_by_points(const Plan& plan, const Bracket& bracket, const Tally& tally);

/// A match whose battles follow on from those that the two have had.
BracketMatch next_meeting(size_t first, size_t second, const Tally& tally);

/// Whether each entrant plays or has a bye, given that none does twice.
bool includes_all(const Plan& plan, const std::vector<BracketMatch>& matches);

}  // namespace tankyard::arena
