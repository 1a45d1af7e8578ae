#pragma once

#include "core/referee/setup.hpp"

namespace tankyard::arena {

struct Pose {
    Vec2 position;
    Angle heading;
};

/// Where each seat starts round `round_number`.
std::vector<Pose> draw_start_poses(const BattleSetup& setup, int round_number);

/// The most tanks that random placing is sure to find room for.
size_t tanks_that_fit(Field field);

}  // namespace tankyard::arena
