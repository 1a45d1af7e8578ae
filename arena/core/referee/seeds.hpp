// Everything random comes from a seed through a one-way function, so nothing that a bot sees leads back to
// it.
#pragma once

#include <tankyard/random.hpp>

#include <array>
#include <string_view>

namespace tankyard::arena {

/// 256 bits for one `purpose`, unrelated to those for any other purpose or numbers.
std::array<uint64_t, 4> derive_state(uint64_t seed, std::string_view purpose, uint64_t first = 0,
                                     uint64_t second = 0);

Random derive_stream(uint64_t seed, std::string_view purpose, uint64_t first = 0, uint64_t second = 0);

/// Seeds that the arena makes are below this, so JSON readers that use doubles keep them whole.
inline constexpr uint64_t made_seed_limit = uint64_t{1} << 53U;

uint64_t derive_seed(uint64_t seed, std::string_view purpose, uint64_t number = 0);

}  // namespace tankyard::arena
