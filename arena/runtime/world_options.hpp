#pragma once

#include <cstdint>

namespace tankyard::arena {

/// Where a native bot's `new` and `malloc` find memory.
enum class HeapKind : uint8_t {
    own,
    /// Its own, at an address that no battle which counts has, and with junk on the stack before each turn.
    /// This shows up play that depends on its surroundings.
    moved,
    /// The process's, as it is: for AddressSanitizer, and for battles stored before bots had their own.
    system
};

/// What a native bot finds around it. A battle that counts has the defaults.
struct WorldOptions {
    HeapKind heap = HeapKind::own;
    /// Unless it is 0, memory holds junk made of such bytes until the bot sets it.
    uint8_t unset_byte = 0;
    /// For a bot in this process: its code is loaded from a file that stays, so that a profiler can name it.
    bool is_profiled = false;
};

}  // namespace tankyard::arena
