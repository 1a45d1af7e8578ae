#include "system/job_control.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

namespace tankyard::arena {
namespace {

struct RegisteredChild {
    pid_t id;
    int stop_signal;
};

// A signal handler may neither lock nor allocate. Children beyond these run on until they next wait for the
// arena.
std::array<std::atomic<RegisteredChild>, 16384> registered_children;
std::atomic<bool> arena_is_stopping;

void on_terminal_stop(int) {
    const int error_before = errno;
    arena_is_stopping = true;
    for (const RegisteredChild child : registered_children) {
        if (child.id != 0) kill(child.id, child.stop_signal);
    }
    // The signal's own action is back in place, so the shell sees an ordinary stop.
    raise(SIGTSTP);
    stop_children_with_arena();
    for (const RegisteredChild child : registered_children) {
        if (child.id != 0) kill(child.id, SIGCONT);
    }
    arena_is_stopping = false;
    errno = error_before;
}

}  // namespace

void stop_children_with_arena() {
    struct sigaction action{};
    sigaction(SIGTSTP, nullptr, &action);
    if (action.sa_handler == SIG_IGN) return;
    action.sa_handler = on_terminal_stop;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_NODEFER | SA_RESTART);
    sigaction(SIGTSTP, &action, nullptr);
}

bool is_arena_stopping() {
    return arena_is_stopping;
}

StopsWithArena::StopsWithArena(pid_t child, int stop_signal) {
    for (; index_ < registered_children.size(); ++index_) {
        RegisteredChild vacant{};
        if (registered_children[index_].compare_exchange_strong(vacant, {child, stop_signal})) return;
    }
}

StopsWithArena::~StopsWithArena() {
    if (index_ < registered_children.size()) registered_children[index_] = RegisteredChild{};
}

}  // namespace tankyard::arena
