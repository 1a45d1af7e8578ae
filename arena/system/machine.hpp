// What the machine can do to a run. None of it is ever charged to a bot.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace tankyard::arena {

/// The machine, not the user's input or a bot, stopped some work. The message names the problem and the cure.
struct MachineError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whether this errno tells of the machine, as a full disk does, rather than of the file that was asked for.
bool is_machine_error(int error);

/// How often work is tried in all, while the machine keeps killing it.
inline constexpr int most_tries_when_killed = 4;

/// For a signal that a process gets from outside or from an inherited limit: "was killed from outside (...)".
std::string describe_outside_signal(int signal);

/// MachineError unless a child process can be given this much address space and stack. `purpose` completes
/// "needs", and `cure` is another way out, or empty.
void require_child_memory(uint64_t bytes, uint64_t stack_bytes, const std::string& purpose,
                          const std::string& cure);

/// Sentences on the inherited limits, such as `ulimit -f`, that could have caused this error; empty if none
/// is set.
std::string limits_behind(const std::exception& error);

}  // namespace tankyard::arena
