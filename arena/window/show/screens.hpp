// The screens between a show's battles. `seconds` is how long one has been up.
#pragma once

#include "window/show/programme.hpp"
#include "window/show/show_art.hpp"

namespace tankyard::arena::window {

/// The event's title, over its entrants in the plan's order.
void opening_screen(Box page, const Cast& cast, std::string_view title, double seconds);

/// The bots that are about to fight.
void match_card(Box page, const Cast& cast, const ShowMatch& match, double seconds);

/// The bracket after the matches that have been `seen`, the last of which fills in. Of a large one, the part
/// that holds that match.
void bracket_screen(Box page, const Cast& cast, const Bracket& bracket, std::span<const ShowMatch> seen,
                    double seconds);

/// The page of the table that holds `row`, with the rows above that one hidden.
void countdown_screen(Box page, const Cast& cast, const Standings& standings, size_t row, double seconds);

/// When the podium reveals the third, the second and the winner.
inline constexpr std::array<double, 3> podium_seconds{0.6, 2.6, 4.2};

void podium_screen(Box page, const Cast& cast, const Standings& standings, double seconds);

}  // namespace tankyard::arena::window
