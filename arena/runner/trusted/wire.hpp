// What the arena and its worker process say to each other. Both come from one build, so it needs no version.
#pragma once

#include <atomic>

#include "core/protocol/outcome.hpp"
#include "runner/job/battle_job.hpp"
#include "runner/job/file_recorder.hpp"

namespace tankyard::arena::wire {

/// The worker's descriptors, after the standard three.
inline constexpr int socket_descriptor = 3;
inline constexpr int progress_descriptor = 4;

/// Shared memory through which the arena sees whether the worker is stuck.
struct Progress {
    std::atomic<uint64_t> period;
    std::atomic<double> allowed_seconds;
};

struct Assignment {
    BattleJob job;
    PlayOptions options;
    RecordOptions record;
};

/// These give false, or nothing, if the other end has gone.
bool send(int socket, Assignment assignment);
bool send(int socket, Outcome outcome);
std::optional<Assignment> receive_assignment(int socket);
std::optional<Outcome> receive_outcome(int socket);

}  // namespace tankyard::arena::wire
