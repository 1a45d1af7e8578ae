#include "system/machine.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

namespace tankyard::arena {
namespace {

struct InheritedLimit {
    int resource;
    char ulimit_flag;
    /// How the shell counts it.
    uint64_t unit;
    const char* unit_name;
    /// The error of a call that runs into it.
    int error;
};

constexpr InheritedLimit address_space{RLIMIT_AS, 'v', 1024, "KiB of address space", ENOMEM};
constexpr InheritedLimit data_size{RLIMIT_DATA, 'd', 1024, "KiB of data", ENOMEM};
constexpr InheritedLimit stack_size{RLIMIT_STACK, 's', 1024, "KiB of stack", ENOMEM};
constexpr std::array inherited_limits{
    address_space,
    data_size,
    // A thread whose stack cannot be mapped fails with this error too.
    InheritedLimit{RLIMIT_AS, 'v', 1024, address_space.unit_name, EAGAIN},
    InheritedLimit{RLIMIT_FSIZE, 'f', 1024, "KiB in a file", EFBIG},
    InheritedLimit{RLIMIT_NPROC, 'u', 1, "processes and threads", EAGAIN},
    InheritedLimit{RLIMIT_NOFILE, 'n', 1, "open files", EMFILE},
};

rlimit current(const InheritedLimit& limit) {
    rlimit value{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(limit.resource, &value);
    return value;
}

std::string describe(const InheritedLimit& limit, rlim_t value) {
    return fmt::format("`ulimit -{}` allows only {} {}", limit.ulimit_flag, value / limit.unit,
                       limit.unit_name);
}

}  // namespace

bool is_machine_error(int error) {
    return std::ranges::count(std::array{ENOSPC, EDQUOT, EFBIG, EIO, ENOMEM, EMFILE, ENFILE, EAGAIN, ESTALE},
                              error) != 0;
}

std::string describe_outside_signal(int signal) {
    if (signal == SIGXCPU) return "ran into the limit on CPU time that `ulimit -t` sets";
    return fmt::format(
        "was killed from outside (SIG{}), as by the kernel when memory runs out, or by `ulimit -t`",
        sigabbrev_np(signal));
}

void require_child_memory(uint64_t bytes, uint64_t stack_bytes, const std::string& purpose,
                          const std::string& cure) {
    for (const auto& [limit, needed] :
         {std::pair{address_space, bytes}, {data_size, bytes}, {stack_size, stack_bytes}}) {
        const rlim_t allowed = current(limit).rlim_max;
        if (allowed >= needed) continue;
        throw MachineError(fmt::format("{}, and {} needs {} KiB. Raise that limit{}",
                                       describe(limit, allowed), purpose, needed / 1024,
                                       limit.resource == RLIMIT_STACK ? "" : cure));
    }
}

std::string limits_behind(const std::exception& error) {
    const bool no_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
    // Libraries pass errno on as text.
    const std::string_view message = no_memory ? std::strerror(ENOMEM) : error.what();
    std::string sentences;
    for (const InheritedLimit& limit : inherited_limits) {
        const rlim_t allowed = current(limit).rlim_cur;
        const bool fits = message.find(std::strerror(limit.error)) != message.npos ||
                          (limit.error == EFBIG && message.find("I/O error") != message.npos);
        if (fits && allowed != RLIM_INFINITY)
            sentences += fmt::format("\n{}; raise that limit{}.", describe(limit, allowed),
                                     limit.error == EFBIG ? "" : ", or lower --jobs and --batch");
    }
    return sentences;
}

}  // namespace tankyard::arena
