#include "runner/driver/host_pool.hpp"

#include "support/errors.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

/// Beyond this the processor's caches, and the memory that bots may claim between them, cost more than is
/// saved.
constexpr size_t max_hosts = 24;
constexpr size_t max_printed_per_hand_off = size_t{1} << 20U;

std::unique_ptr<BotHost> start_host(const BotProgram& program, const HostOptions& options) {
    for (int tries = 1;; ++tries) {
        try {
            return program.code->start(program, options);
        } catch (const MachineError&) {
            if (tries == most_tries_when_killed) throw;
        }
    }
}

bool takes_more_of(const PooledHost& pooled, const BotProgram& program) {
    return pooled.program == &program && pooled.slots.is_open() && !pooled.ending &&
           !pooled.remote->is_worn_out();
}

HostEnding ending_of(PooledHost& pooled) {
    RemoteHost& host = *pooled.remote;
    if (auto cause = host.outside_cause()) return {.outside_cause = std::move(cause)};
    // No fault is recorded for a shared host, so the slow search for symbols is skipped.
    if (pooled.slots.is_shared()) return {.suspect_slot = host.busy_slot()};
    return {.failure = host.failure(), .reply_is_unread = true, .has_place = true};
}

}  // namespace

PooledHost::PooledHost(EntrantPtr owner, const BotProgram& hosted, const HostOptions& options)
    : entrant(std::move(owner)),
      program(&hosted),
      host(start_host(hosted, options)),
      remote(dynamic_cast<RemoteHost*>(host.get())),
      slots(options.slots),
      meter(options.slots, options.limits, remote ? remote->cpu_seconds() : 0) {}

bool HostPool::has_room_for(const BattleJob& job) const {
    size_t host_count = hosts_.size();
    // Code that can share no host gains nothing from more battles at once, which would only take memory.
    const auto cannot_share = [](const BotProgram* program) { return program->code->max_slots() == 1; };
    const bool has_such_code = std::ranges::any_of(hosts_, [&](const PooledHost& pooled) {
        return !pooled.slots.is_unused() && cannot_share(pooled.program);
    });
    if (has_such_code && std::ranges::any_of(programs_of(job), cannot_share)) return false;
    for (const EntrantPtr& entrant : job.entrants) {
        for (const BotProgram& program : entrant->members) {
            const auto found = std::ranges::find_if(
                hosts_, [&](const PooledHost& pooled) { return takes_more_of(pooled, program); });
            if (found == hosts_.end() ? ++host_count > max_hosts : !found->slots.has_place_for(job.seed))
                return false;
        }
    }
    return true;
}

PooledHost& HostPool::host_for(const EntrantPtr& entrant, const BotProgram& program, uint64_t seed,
                               size_t slots) {
    if (stop_.stop_requested()) throw Stopped();
    if (slots > 1) {
        for (PooledHost& pooled : hosts_) {
            if (takes_more_of(pooled, program) && pooled.slots.has_place_for(seed)) return pooled;
        }
    }
    const Separation separation = options_.in_this_process ? Separation::none
                                  : options_.trusted       ? Separation::process
                                                           : Separation::sandbox;
    return hosts_.emplace_back(entrant, program,
                               HostOptions{slots, separation, options_.limits, options_.world});
}

void HostPool::hand_off() {
    if (stop_.stop_requested()) throw Stopped();
    hosts_.remove_if([](const PooledHost& pooled) { return pooled.slots.is_unused(); });
    // The one that is awaited first is woken last, so on one core the whole wait is a single sleep.
    for (auto pooled = hosts_.rbegin(); pooled != hosts_.rend(); ++pooled) {
        if (pooled->ending) pooled->has_calls = false;
        if (!pooled->has_calls) continue;
        for (const size_t slot : pooled->slots.vacated()) pooled->host->add_destroy(slot);
        pooled->slots.free_vacated();
        pooled->meter.add_hand_off();
        pooled->remote->send();
    }
    for (PooledHost& pooled : hosts_) {
        if (!std::exchange(pooled.has_calls, false)) continue;
        await(pooled);
        const TimePoint now = latest_hand_off_ = now_();
        if (!pooled.ending && (std::exchange(pooled.must_read_meter, false) || now >= pooled.next_reading))
            read_meter(pooled, false);
    }
}

void HostPool::await(PooledHost& pooled) {
    constexpr double interval = std::chrono::duration<double>(metering_interval).count();
    while (!pooled.ending) {
        const TimePoint start = now_();
        const RemoteHost::State state = pooled.remote->wait(interval);
        if (state == RemoteHost::State::replied) return;
        if (state == RemoteHost::State::ended) {
            pooled.ending = ending_of(pooled);
            return;
        }
        if (stop_.stop_requested()) throw Stopped();
        // Only time that a bot chose to spend idle counts: not a wait for a core, nor the arena's own pauses.
        const double waited = std::min(std::chrono::duration<double>(now_() - start).count(), 2 * interval);
        for (PooledHost& other : hosts_) {
            if (other.remote && other.remote->is_idle()) other.meter.add_idle_time(waited);
        }
        read_meter(pooled, true);
    }
}

void HostPool::read_meter(PooledHost& pooled, bool is_working) {
    RemoteHost& host = *pooled.remote;
    pooled.next_reading = now_() + metering_interval;
    if (auto overrun = pooled.meter.read(host.cpu_seconds())) {
        pooled.ending = {.failure = std::move(overrun),
                         .suspect_slot = is_working ? host.busy_slot() : std::nullopt,
                         .reply_is_unread = true};
    }
    if (pooled.slots.is_shared()) {
        slowest_hand_off_ = std::max(slowest_hand_off_, pooled.meter.seconds_per_hand_off());
    } else if (!pooled.ending) {
        if (pooled.printed.size() < max_printed_per_hand_off) pooled.printed += host.take_raw_output();
        pooled.peak_memory_bytes = std::max(pooled.peak_memory_bytes, host.peak_memory_bytes());
    }
}

}  // namespace tankyard::arena
