// How fast a show plays each moment of a battle.
#pragma once

#include "window/playback/round_chart.hpp"

namespace tankyard::arena::window {

/// A factor for the speed at this time of the chart's round: more than 1 while nothing is being hit, and less
/// for the round's last shot.
double pace_factor(const RoundChart& chart, double time);

/// How far to close in on the tank that the round's last shot destroys.
struct CloseUp {
    size_t seat = 0;
    /// From 0 to 1.
    double strength = 0;
};

CloseUp close_up(const RoundChart& chart, double time);

/// A long battle is watched for its first rounds and its last, and runs through the others.
bool is_fast_forwarded(int round, int rounds);

/// In turns a second, so that those rounds take about ten seconds together.
double fast_forward_speed(int rounds);

}  // namespace tankyard::arena::window
