// The game's sounds, made from sine waves and filtered noise.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tankyard::arena::window {

enum class Sound { shot, hit, bump, explosion, round_won, win };
inline constexpr size_t sound_count = 6;

inline constexpr unsigned samples_per_second = 22'050;

/// One channel, the same every time. It starts and ends in silence.
std::vector<int16_t> synthesise(Sound sound);

}  // namespace tankyard::arena::window
