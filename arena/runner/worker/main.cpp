// tankyard-worker: plays whole battles with trusted bots in its own process, so that their crashes end only
// it.
#include <sys/resource.h>

#include <csignal>
#include <cstdio>

#include "runner/driver/battle_driver.hpp"
#include "runner/trusted/wire.hpp"
#include "runtime/world/bot_world.hpp"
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

    bots_share_the_process = true;
    while (auto assignment = wire::receive_assignment(wire::socket_descriptor)) {
        assignment->options.in_this_process = true;
        const Limits limits = assignment->options.limits;
        const auto show_progress = [&](const BattleProtocol& protocol) {
            progress.period.store(protocol.period(), std::memory_order_relaxed);
            progress.allowed_seconds.store(limits.allowed_seconds(protocol.turns_in_period()),
                                           std::memory_order_relaxed);
        };
        std::optional<FileRecorder> recorder;
        if (!assignment->record.file.empty()) recorder.emplace(assignment->record);
        Outcome outcome = play_apart(assignment->job, assignment->options, recorder ? &*recorder : nullptr,
                                     {}, show_progress);
        if (recorder && recorder->is_full()) outcome.lines.push_back({true, FileRecorder::full_warning});
        wire::send(wire::socket_descriptor, std::move(outcome));
    }
    return 0;
} catch (...) {
    // The arena plays the battle again by other means, and finds the cause there.
    return 1;
}
