// Ways to look through a tournament's pairings. Each gives the finished one that was clicked, or null.
#pragma once

#include "window/playback/tournament_source.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

inline constexpr size_t max_cross_table_entrants = 20;

/// Each entrant's share against each other one, in the order of the standings. For duels only.
const PairingResult* cross_table(Box box, const TournamentSnapshot& state);

/// The latest first; with `entrant`, only its own.
const PairingResult* pairing_list(Box box, const TournamentSnapshot& state, const Plan& plan,
                                  std::optional<size_t> entrant);

/// A knockout's tree, or a Swiss's stages side by side.
const PairingResult* bracket_chart(Box box, const TournamentSnapshot& state, const Plan& plan);

}  // namespace tankyard::arena::window
