// The C library's globals that a bot would notice sharing. A program that links this replaces rand(),
// random() and the drand48() family by versions that keep their state per bot.
#pragma once

#include <cfenv>
#include <cstdlib>
#include <optional>

#include "runtime/native/captured_output.hpp"

namespace tankyard::arena {

/// Starts as in a fresh process.
struct LibcState {
    LibcState();
    LibcState(const LibcState&) = delete;
    LibcState& operator=(const LibcState&) = delete;

    alignas(int32_t) char random_table[128] = {};
    char* random_table_in_use = random_table;
    random_data random{};
    drand48_data rand48{};
    /// Set only if the bot changed it, as loading code built with -ffast-math does.
    std::optional<femode_t> float_mode;
    /// The arena's own, which it never changes. Reading it stalls the processor, so it is kept here.
    femode_t host_float_mode{};
    CapturedOutput output;
};

/// Makes `state` this thread's while a bot's code runs. What it prints goes to `log`, unless that is null.
class LibcScope {
public:
    LibcScope(LibcState& state, TankyardOutbox* log);
    LibcScope(const LibcScope&) = delete;
    LibcScope& operator=(const LibcScope&) = delete;
    ~LibcScope();

private:
    LibcState& state_;
};

}  // namespace tankyard::arena
