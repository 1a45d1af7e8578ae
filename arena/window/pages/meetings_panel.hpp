// Ways to look through a tournament's pairings. Each gives the finished one that was clicked, or null.
#pragma once

#include "window/playback/contest.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

inline constexpr size_t max_cross_table_entrants = 20;

/// Each entrant's share against each other one, in the order of the standings. For duels only.
const Meeting* cross_table(Box box, const ContestState& state);

/// The latest first; with `entrant`, only its own.
const Meeting* meeting_list(Box box, const ContestState& state, const Plan& plan,
                            std::optional<size_t> entrant);

/// A knockout's tree, or a Swiss's stages side by side.
const Meeting* bracket_chart(Box box, const ContestState& state, const Plan& plan);

}  // namespace tankyard::arena::window
