// What a plan's stages and matches are called, whether or not they have been drawn.
#pragma once

#include "tournament/schedule/plan.hpp"

namespace tankyard::arena {

/// Of the whole tournament; 1 unless its format has matches.
inline size_t stage_count(const Plan& plan) {
    return plan.format().stage_count(plan);
}

/// A last stage has the final as match 0, and may have this one as match 1.
inline bool is_for_third_place(const Plan& plan, size_t stage, size_t match) {
    return plan.pairings.third_place && stage + 1 == stage_count(plan) && match == 1;
}

/// "Last 16", "Quarter-finals", "Semi-finals", "Final", or "Stage 2". Stages count from 0.
inline std::string stage_name(const Plan& plan, size_t stage) {
    return plan.format().stage_name(plan, stage);
}

/// "Last 16, match 3", "Semi-final 2", "Match for third place", "Final". Matches count from 0, byes included.
inline std::string match_name(const Plan& plan, size_t stage, size_t match) {
    return plan.format().match_name(plan, stage, match);
}

}  // namespace tankyard::arena
