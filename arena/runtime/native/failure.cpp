#include "runtime/native/failure.hpp"

#include <fmt/format.h>
#include <seccomp.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <map>

#include "runtime/native/symbols.hpp"

namespace tankyard::arena {
namespace {

std::string describe_signal(int signal) {
    static const std::map<int, const char*> meanings{
        {SIGSEGV, " (invalid memory access)"},
        {SIGBUS, " (invalid memory access)"},
        {SIGFPE, " (integer division by zero, or the like)"},
        {SIGILL, " (illegal instruction, as after undefined behaviour)"},
        {SIGABRT, " (abort, or a failed assertion)"}};
    const char* name = sigabbrev_np(signal);
    const auto meaning = meanings.find(signal);
    return (name ? fmt::format("SIG{}", name) : fmt::format("signal {}", signal)) +
           (meaning == meanings.end() ? "" : meaning->second);
}

std::string describe_call(int number) {
    static const std::map<std::string, const char*> purposes{{"open", "write files"},
                                                             {"openat", "write files"},
                                                             {"creat", "write files"},
                                                             {"socket", "use the network"},
                                                             {"clone", "start processes or threads"},
                                                             {"clone3", "start processes or threads"},
                                                             {"fork", "start processes or threads"},
                                                             {"vfork", "start processes or threads"},
                                                             {"execve", "run programs"},
                                                             {"kill", "signal other processes"},
                                                             {"mmap", "map shared memory"}};
    char* resolved = number < 0 ? nullptr : seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, number);
    const std::string name = resolved ? resolved : fmt::format("system call {}", number);
    std::free(resolved);
    const auto purpose = purposes.find(name);
    return fmt::format("{} (a bot may not {})", name,
                       purpose == purposes.end() ? "make this call" : purpose->second);
}

/// Where a recursion overflows varies with the stack's random start; which calls repeat does not.
std::string describe_recursion(const PluginImage& plugin, std::span<const uint64_t> frames) {
    uint64_t least = UINT64_MAX;
    for (const uint64_t frame : frames) {
        if (frame != 0 && std::ranges::count(frames, frame) > 1) least = std::min(least, frame);
    }
    return describe_place(plugin, least == UINT64_MAX ? frames : std::span(&least, 1));
}

}  // namespace

Failure describe_ending(const channel::CrashReport& report, std::optional<int> status,
                        const PluginImage& plugin, const Limits& limits) {
    using channel::Ending;
    const auto place = [&] { return describe_place(plugin, report.frames); };
    switch (report.ending) {
        case Ending::signal:
            return {FaultCause::crash, describe_signal(report.number) + place() +
                                           (report.was_short_of_memory != 0
                                                ? "; earlier it " + out_of_memory(limits.memory_bytes).detail
                                                : "")};
        case Ending::stack_overflow:
            return {FaultCause::stack_overflow,
                    "used up its stack (endless recursion, or a huge local array)" +
                        describe_recursion(plugin, report.frames)};
        case Ending::no_memory: return out_of_memory(limits.memory_bytes);
        case Ending::forbidden_call:
            return {FaultCause::forbidden_call, describe_call(report.number) + place()};
        case Ending::exception:
            return {FaultCause::exception,
                    std::string(report.text, strnlen(report.text, sizeof report.text)) + place()};
        default: break;
    }
    if (!status) return malformed_reply();
    if (WIFEXITED(*status))
        return {FaultCause::exit, fmt::format("exited with status {}", WEXITSTATUS(*status))};
    if (WTERMSIG(*status) == SIGSYS)
        return {FaultCause::forbidden_call, "made a system call that a bot may not"};
    return {FaultCause::crash, describe_signal(WTERMSIG(*status))};
}

}  // namespace tankyard::arena
