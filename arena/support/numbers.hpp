// Numbers as users type them. `what` names the flag or key, for the InputError that refuses a bad one.
#pragma once

#include <cstdint>
#include <string_view>

namespace tankyard::arena {

uint64_t parse_unsigned(std::string_view text, uint64_t least, uint64_t most, std::string_view what);
int parse_int(std::string_view text, int least, int most, std::string_view what);
double parse_real(std::string_view text, double least, double most, std::string_view what);

}  // namespace tankyard::arena
