// Who meets whom in the next stage of a Swiss or a knockout.
#pragma once

#include "tournament/schedule/plan.hpp"
#include "tournament/schedule/standings.hpp"

namespace tankyard::arena {

/// The next stage's matches, given the finished stages and their battles.
std::vector<BracketMatch> draw_swiss(const Plan& plan, const Bracket& bracket, const Tally& tally);
std::vector<BracketMatch> draw_knockout(const Plan& plan, const Bracket& bracket);

/// Each entrant's matches won, a bye counting as a win and a draw as half. The match for third place is worth
/// half, which keeps its winner below the finalists.
std::vector<double> match_points(const Plan& plan, const Bracket& bracket);

}  // namespace tankyard::arena
