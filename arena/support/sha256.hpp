#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace tankyard::arena {

/// FIPS 180-4, as four big-endian words.
std::array<uint64_t, 4> sha256(std::string_view bytes);
std::string sha256_hex(std::string_view bytes);

}  // namespace tankyard::arena
