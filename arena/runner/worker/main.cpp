// tankyard-worker: plays whole battles with trusted bots in its own process, so that their crashes end only
// it.
#include <sys/resource.h>

#include <csignal>
#include <cstdio>

#include "runner/in_process.hpp"
#include "runner/wire.hpp"
#include "system/descriptor.hpp"
#include "system/parent.hpp"

int main(int argc, char** argv) try {
    using namespace tankyard::arena;
    if (argc != 2) {
        std::fputs("This program is part of tankyard, which starts it when it needs it.\n", stderr);
        return 2;
    }
    end_with_parent(argv[1], SIGKILL);
    const rlimit no_core_files{};
    setrlimit(RLIMIT_CORE, &no_core_files);
    const SharedMapping shared(wire::progress_descriptor, sizeof(wire::Progress));
    auto& progress = *reinterpret_cast<wire::Progress*>(shared.bytes());

    while (auto assignment = wire::receive_assignment(wire::socket_descriptor)) {
        Match match(std::move(assignment->job), assignment->options, nullptr);
        play_in_process(match, [&] {
            progress.budget_period.store(match.budget_period(), std::memory_order_relaxed);
            progress.allowed_seconds.store(match.allowed_seconds(), std::memory_order_relaxed);
        });
        wire::send(wire::socket_descriptor, match.take_outcome());
    }
    return 0;
} catch (...) {
    // The arena plays the battle again by other means, and finds the cause there.
    return 1;
}
