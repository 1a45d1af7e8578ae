#pragma once

#include "core/scene/colour.hpp"
#include "window/playback/tournament_source.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

/// The table with its error bars. Gives the entrant whose row was clicked.
std::optional<size_t> standings_table(Box box, const Standings& standings, std::optional<size_t> chosen);

/// "STANDINGS" or "FINAL STANDINGS" over the progress. Gives the room inside.
Box standings_card(Box box, const TournamentSnapshot& state);

/// Gold, silver and bronze, from place 0; then plain.
Colour medal_colour(size_t place);

/// What that figure means, for a newcomer.
std::string_view ranking_meaning(RankedBy ranked_by);

/// The figure that the table is ranked by: "71.4", or "3 won".
std::string ranking_figure(const Standing& row, RankedBy ranked_by);

}  // namespace tankyard::arena::window
