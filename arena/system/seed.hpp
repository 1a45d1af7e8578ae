// Seeds as users see and type them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tankyard::arena {

/// A random seed of at most 15 digits, which is all that a spreadsheet keeps.
uint64_t fresh_seed();

/// "1_234_567": with underscores, a spreadsheet takes even a longer seed for text, and leaves it whole.
std::string seed_text(uint64_t seed);

/// Digits, or seed_text(). Warns of a seed that jq and JavaScript would round. Throws InputError.
uint64_t parse_seed(std::string_view text, std::string_view what);

}  // namespace tankyard::arena
