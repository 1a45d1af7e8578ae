#pragma once

#include "window/playback/player.hpp"
#include "window/sound/synthesis.hpp"

namespace tankyard::arena::window {

struct SoundCue {
    Sound sound = Sound::shot;
    /// A factor: heavy bullets sound lower.
    double pitch = 1;
    /// From -1 on the left to 1 on the right.
    double pan = 0;
};

/// What happened during the player's last update, with each sound at most once. Nothing if it was paused,
/// seeking or going too fast to follow.
std::vector<SoundCue> sound_cues(const Player& player);

}  // namespace tankyard::arena::window
