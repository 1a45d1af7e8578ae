#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <filesystem>

#include "runtime/sandbox/confinement.hpp"
#include "runtime/sandbox/tool.hpp"
#include "runtime/sandbox_program/modes.hpp"
#include "system/descriptor.hpp"

namespace tankyard::arena {
namespace {

/// The soft limit comes first, so that running into it gives SIGXCPU, and SIGKILL is always the machine's
/// doing.
void limit_cpu_time(rlim_t seconds) {
    set_limit(RLIMIT_CPU, seconds + 5);
    rlimit limit{};
    getrlimit(RLIMIT_CPU, &limit);
    limit.rlim_cur = std::min(seconds, limit.rlim_max);
    checked(setrlimit(RLIMIT_CPU, &limit), "setrlimit");
}

/// Passes Ctrl-Z on. Gives SIGCHLD, SIGTERM, or -1 if the tool ran for `patience` and did not end.
int await_tool(pid_t tool, const sigset_t& awaited, const timespec& patience) {
    for (bool stopped = false;;) {
        const int signal = sigtimedwait(&awaited, nullptr, stopped ? nullptr : &patience);
        if (signal == SIGTSTP || signal == SIGCONT) {
            stopped = signal == SIGTSTP;
            kill(-tool, stopped ? SIGSTOP : SIGCONT);
        } else if (signal >= 0 || errno != EINTR) {
            return signal;
        }
    }
}

[[noreturn]] void become_tool(std::span<const std::string> arguments) {
    try {
        const auto separator = std::ranges::find(arguments, "--");
        const std::vector<std::string> readable(arguments.begin() + 3, separator);
        setpgid(0, 0);
        limit_cpu_time(std::stoull(arguments[0]));
        set_limit(RLIMIT_AS, std::stoull(arguments[1]));
        set_limit(RLIMIT_FSIZE, max_tool_file_bytes);
        set_limit(RLIMIT_CORE, 0);
        if (!readable.empty()) {
            confine_files({readable, {arguments[2], "/dev/null"}, true});
            confine_tool_calls();
        }
        execute({separator + 1, arguments.end()});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    _exit(tool_could_not_start);
}

}  // namespace

int supervise_tool(std::span<const std::string> arguments) {
    sigset_t awaited;
    sigset_t before;
    sigemptyset(&awaited);
    for (const int signal : {SIGCHLD, SIGTERM, SIGTSTP, SIGCONT}) sigaddset(&awaited, signal);
    struct sigaction only_endings{};
    only_endings.sa_flags = SA_NOCLDSTOP;
    sigaction(SIGCHLD, &only_endings, nullptr);
    sigprocmask(SIG_BLOCK, &awaited, &before);
    const pid_t tool = fork();
    if (tool < 0) {
        std::perror("fork");
        return tool_could_not_start;
    }
    if (tool == 0) {
        sigprocmask(SIG_SETMASK, &before, nullptr);
        become_tool(arguments);
    }
    setpgid(tool, tool);

    // The CPU limit does the real work, so that a busy machine fails no build; this catches one that blocks.
    const timespec patience{10 * std::stol(arguments[0]), 0};
    const int signal = await_tool(tool, awaited, patience);
    kill(-tool, SIGKILL);
    int status = 0;
    waitpid(tool, &status, 0);
    if (signal == SIGTERM && !arguments[2].empty()) {
        // The arena may have been killed, and then it cannot remove the work folder.
        std::error_code ignored;
        std::filesystem::remove_all(arguments[2], ignored);
    }
    if (WIFEXITED(status)) return WEXITSTATUS(status);
    const std::array outside_signals{SIGKILL, SIGTERM, SIGHUP, SIGINT, SIGQUIT};
    const bool from_outside = signal >= 0 && std::ranges::count(outside_signals, WTERMSIG(status)) != 0;
    return from_outside ? tool_was_killed_from_outside : tool_was_killed;
}

}  // namespace tankyard::arena
