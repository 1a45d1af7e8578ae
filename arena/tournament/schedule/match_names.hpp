// What the stages and matches of a Swiss or a knockout are called, whether or not they have been drawn.
#pragma once

#include "tournament/schedule/plan.hpp"

namespace tankyard::arena {

/// Of the whole tournament; 1 unless it is a Swiss or a knockout.
size_t stage_count(const Plan& plan);

/// The last stage of a knockout has the final as match 0, and may have this one as match 1.
bool is_for_third_place(const Plan& plan, size_t stage, size_t match);

/// "Last 16", "Quarter-finals", "Semi-finals", "Final"; in a Swiss, "Stage 2". Stages count from 0.
std::string stage_name(const Plan& plan, size_t stage);

/// "Last 16, match 3", "Semi-final 2", "Match for third place", "Final". Matches count from 0, byes included.
std::string match_name(const Plan& plan, size_t stage, size_t match);

}  // namespace tankyard::arena
