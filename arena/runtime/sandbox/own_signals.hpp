#pragma once

#include <array>
#include <csignal>

namespace tankyard::arena {

inline constexpr std::array stopping_signals{SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU};

/// seccomp, where the kernel has it: sending this process SIGKILL, SIGXCPU or a stopping signal raises SIGSYS
/// instead.
void trap_own_uncatchable_signals();

}  // namespace tankyard::arena
