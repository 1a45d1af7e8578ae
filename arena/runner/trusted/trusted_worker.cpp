#include "runner/trusted/trusted_worker.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <csignal>

#include "runtime/native/bot_process.hpp"
#include "support/errors.hpp"

namespace tankyard::arena {

TrustedWorker::TrustedWorker() {
    int ends[2];
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), "cannot make a socket pair");
    socket_ = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    const Descriptor page = shareable_file(sizeof(wire::Progress));
    progress_.emplace(page.get(), sizeof(wire::Progress));
    child_.emplace(Child::Launch{.program = "tankyard-worker",
                                 .arguments = {},
                                 .environment = {bots_time_zone},
                                 .descriptors = {-1, -1, -1, theirs.get(), page.get()},
                                 .end_signal = SIGKILL});
}

std::optional<Outcome> TrustedWorker::play(const wire::Assignment& assignment, const std::stop_token& stop) {
    for (const EntrantPtr& entrant : assignment.job.entrants) bots_loaded_ += entrant->members.size();
    reinterpret_cast<wire::Progress*>(progress_->bytes())->allowed_seconds =
        assignment.options.limits.round_seconds;
    if (!wire::send(socket_.get(), assignment) || !await_answer(stop)) return std::nullopt;
    return wire::receive_outcome(socket_.get());
}

bool TrustedWorker::await_answer(const std::stop_token& stop) {
    constexpr int interval_ms = 20;
    const auto& progress = *reinterpret_cast<const wire::Progress*>(progress_->bytes());
    std::optional<uint64_t> period;
    double cpu_before = child_->cpu_seconds();
    double used = 0;
    for (pollfd answer{socket_.get(), POLLIN, 0}; poll(&answer, 1, interval_ms) <= 0;) {
        if (stop.stop_requested()) throw Stopped();
        if (const uint64_t current = progress.period; std::exchange(period, current) != current) used = 0;
        const double cpu = child_->cpu_seconds();
        used += cpu - std::exchange(cpu_before, cpu) + (child_->is_idle() ? interval_ms / 1000.0 : 0);
        if (used > progress.allowed_seconds || child_->is_stopped()) return false;
    }
    return true;
}

bool TrustedWorker::is_worn_out() const {
    constexpr size_t max_bots_loaded = 1024;
    constexpr uint64_t max_bytes_left_behind = uint64_t{512} << 20U;
    return bots_loaded_ >= max_bots_loaded || child_->memory_bytes("VmRSS") > max_bytes_left_behind;
}

}  // namespace tankyard::arena
