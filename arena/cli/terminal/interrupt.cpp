#include "cli/terminal/interrupt.hpp"

#include <semaphore.h>

#include <array>
#include <csignal>

namespace tankyard::arena {
namespace {

constexpr std::array interrupting_signals{SIGINT, SIGTERM, SIGHUP};

/// A signal handler may post to a semaphore, but may not run a stop token's callbacks.
sem_t interrupt_posted;
std::array<struct sigaction, interrupting_signals.size()> earlier_actions;

}  // namespace

Interrupt::Interrupt() {
    sem_init(&interrupt_posted, 0, 0);
    struct sigaction action{};
    action.sa_handler = [](int) { sem_post(&interrupt_posted); };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (size_t i = 0; i < interrupting_signals.size(); ++i) {
        sigaction(interrupting_signals[i], nullptr, &earlier_actions[i]);
        // nohup asks for a hang-up to be ignored.
        if (interrupting_signals[i] == SIGHUP && earlier_actions[i].sa_handler == SIG_IGN) continue;
        sigaction(interrupting_signals[i], &action, nullptr);
    }
    listener_ = std::thread([this] {
        while (sem_wait(&interrupt_posted) != 0) {
        }
        source_.request_stop();
    });
}

Interrupt::~Interrupt() {
    for (size_t i = 0; i < interrupting_signals.size(); ++i) {
        sigaction(interrupting_signals[i], &earlier_actions[i], nullptr);
    }
    sem_post(&interrupt_posted);
    listener_.join();
}

}  // namespace tankyard::arena
