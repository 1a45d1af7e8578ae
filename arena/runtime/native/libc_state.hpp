// The C library's globals that a bot would notice sharing. A program that links this replaces rand(),
// random() and the drand48() family by versions that keep their state per bot, and can capture what bots
// print.
#pragma once

#include <tankyard/abi.h>

#include <cfenv>
#include <cstdlib>
#include <optional>
#include <string>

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
    /// Where its printed lines go; null to drop them.
    TankyardOutbox* log = nullptr;
    std::string unfinished_line;
};

/// Makes `state` this thread's while a bot's code runs.
class LibcScope {
public:
    explicit LibcScope(LibcState& state);
    LibcScope(const LibcScope&) = delete;
    LibcScope& operator=(const LibcScope&) = delete;
    ~LibcScope();

private:
    LibcState& state_;
    femode_t host_mode_{};
};

/// From now on, what is written to stdout, stderr and the iostreams inside a LibcScope goes to its log.
void capture_printing();

}  // namespace tankyard::arena
