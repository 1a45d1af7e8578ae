#pragma once

#include <limits>

#include "window/field/viewpoint.hpp"
#include "window/playback/player.hpp"
#include "window/ui/box.hpp"
#include "window/ui/keys.hpp"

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

inline constexpr double playback_bar_height = 108;

/// How much of the round the timeline shows.
enum class Chart {
    whole,
    /// Neither the energies nor the round's length beyond the furthest turn that has been on show.
    seen,
    /// The same, with a button that changes it to `whole`.
    seen_unless_asked
};

/// The buttons that move through a battle, and the round's timeline over its energy chart.
void playback_bar(Box box, Player& player, Pace& pace, const Viewpoint& viewpoint, Chart& chart);

/// Acts on the keys for those buttons.
void press_playback_key(Keys::Press press, Player& player, Pace& pace);

}  // namespace tankyard::arena::window
