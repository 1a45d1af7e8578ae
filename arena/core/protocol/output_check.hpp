#pragma once

#include <tankyard/detail/records.hpp>

namespace tankyard::arena {

/// A record that the host adds to a new bot's output: TankyardText, the plugin's ABI version in decimal.
inline constexpr uint32_t output_abi_version = 0x2ff;

/// The room for one call's output.
inline constexpr uint32_t outbox_bytes = 2 * TANKYARD_MAX_DEBUG_BYTES;

/// Whether the bytes, which must be aligned to 8, are at most `max_bytes` of output records whose sizes and
/// spans are all in bounds. Until they are known to be, they must not be iterated.
bool is_well_formed_output(detail::Records output, size_t max_bytes);

}  // namespace tankyard::arena
