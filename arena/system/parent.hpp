#pragma once

#include <sys/prctl.h>
#include <unistd.h>

#include <string>

namespace tankyard::arena {

/// For a Child's main(): has the kernel send `signal` when the thread that started it ends, even by SIGKILL.
inline void end_with_parent(const std::string& parent_id, int signal) {
    prctl(PR_SET_PDEATHSIG, signal);
    if (std::to_string(getppid()) != parent_id) _exit(1);
}

}  // namespace tankyard::arena
