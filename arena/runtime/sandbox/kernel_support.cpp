#include "runtime/sandbox/kernel_support.hpp"

#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <stdexcept>

namespace tankyard::arena {

std::optional<std::string> missing_sandbox_support() {
    if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) < 1) {
        return "this kernel or container does not offer Landlock (Linux 5.13 or later, with it enabled)";
    }
    const uint32_t action = SECCOMP_RET_KILL_PROCESS;
    if (syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) != 0) {
        return "this kernel or container does not offer seccomp filters";
    }
    return std::nullopt;
}

void refuse_without_sandbox(const std::string& reason) {
    throw std::runtime_error("cannot sandbox the bots: " + reason +
                             ". If you trust them, --trusted runs them without it");
}

void require_sandbox_support() {
    if (const auto missing = missing_sandbox_support()) refuse_without_sandbox(*missing);
}

}  // namespace tankyard::arena
