#pragma once

#include <limits>

#include "window/field/viewpoint.hpp"
#include "window/playback/player.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

class Pace {
public:
    bool paused = false;

    /// In turns a second, as chosen, whether paused or not.
    double speed() const { return speeds[index_]; }
    void faster() { index_ = std::min(index_ + 1, speeds.size() - 1); }
    void slower() { index_ = std::max<size_t>(index_, 1) - 1; }

private:
    static constexpr std::array<double, 11> speeds{
        1, 2, 5, 10, 20, 30, 60, 120, 300, 1000, std::numeric_limits<double>::infinity()};

    size_t index_ = 5;
};

/// The buttons that move through a battle, and the round's timeline over its energy chart. Without
/// `spoilers`, the chart ends at the current turn.
void playback_bar(Box box, Player& player, Pace& pace, const Viewpoint& viewpoint, bool spoilers);

}  // namespace tankyard::arena::window
