#pragma once

#include <tankyard/detail/records.hpp>

namespace tankyard::arena {

/// Whether the bytes, which must be aligned to 8, are output records whose sizes and spans are all in bounds.
/// Until they are known to be, they must not be iterated.
bool is_well_formed_output(detail::Records output);

}  // namespace tankyard::arena
