#include "runner/batch/batch.hpp"

#include <set>

#include "system/log.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {

bool Batch::has_room() const {
    constexpr size_t max_tanks_in_batch = 512;
    return empty() || (options_.batch > 1 && battles_.size() < pacer_.most_battles() &&
                       tank_count_ < max_tanks_in_batch);
}

BattleProtocol& Batch::add(BattleJob job, BattleObserver* observer) {
    BattleProtocol protocol = protocol_for(job, options_, observer);
    RunningBattle& battle =
        battles_.emplace_back(RunningBattle{std::move(job), std::move(protocol), observer != nullptr});
    for (const EntrantPtr& entrant : battle.job.entrants) {
        for (const BotProgram& program : entrant->members)
            place(battle.seats.emplace_back(Placement{&entrant, &program}), battle.job.seed);
    }
    tank_count_ += battle.seats.size();
    return battle.protocol;
}

void Batch::place(Placement& seat, uint64_t seed) {
    const size_t wanted = std::min(seat.program->code->max_slots(), static_cast<size_t>(options_.batch));
    const size_t slots = seat.is_suspect ? 1 : sharing_.slots_for(*seat.program, wanted);
    seat.host = &pool_.host_for(*seat.entrant, *seat.program, seed, slots);
    seat.slot = seat.host->slots.take(seed);
}

void Batch::vacate(Placement& seat) {
    PooledHost* pooled = std::exchange(seat.host, nullptr);
    if (!pooled) return;
    seat.use.cpu_seconds += pooled->meter.use(seat.slot).cpu_seconds;
    seat.use.calls += pooled->meter.use(seat.slot).calls;
    seat.use.peak_memory_bytes = std::max(seat.use.peak_memory_bytes, pooled->peak_memory_bytes);
    pooled->meter.clear(seat.slot);
    pooled->slots.vacate(seat.slot);
}

bool Batch::hand_off() {
    size_t advancing = 0;
    for (RunningBattle& battle : battles_) {
        if (battle.must_restart) restart(battle);
        if (advancing++ >= pacer_.most_battles()) continue;
        battle.handed_off = true;
        for (const size_t seat : battle.protocol.due()) post_call(battle, seat);
    }
    if (const TimePoint now = pool_.hand_off(); now >= next_pacing_) {
        next_pacing_ = now + 2 * HostPool::metering_interval;
        pacer_.adjust(pool_.take_slowest_hand_off(), battles_.size());
    }

    // In the order of the calls, which is that of each host's replies.
    bool all_replied = true;
    for (RunningBattle& battle : battles_) {
        if (!battle.handed_off) continue;
        for (const size_t seat : battle.protocol.due()) all_replied = take_reply(battle, seat) && all_replied;
    }
    if (all_replied) return true;
    handle_endings();
    return std::ranges::none_of(battles_, &RunningBattle::must_restart);
}

void Batch::post_call(RunningBattle& battle, size_t seat) {
    const BattleProtocol& protocol = battle.protocol;
    Placement& placement = battle.seats[seat];
    if (!placement.host) place(placement, battle.job.seed);
    PooledHost& pooled = *placement.host;
    const auto call = protocol.is_loading() ? BotHost::Call::create : BotHost::Call::turn;
    void* packet = pooled.host->begin_call(call, placement.slot, protocol.most_input_bytes(seat));
    if (!packet) {
        pooled.ending = {.failure = Failure{FaultCause::memory, "its set-up is larger than 48 MiB"}};
        return;
    }
    pooled.host->end_call(protocol.write_input(seat, packet));
    pooled.meter.add_call(placement.slot, protocol);
    pooled.has_calls = true;
    pooled.must_read_meter = !pooled.slots.is_shared() && protocol.ends_period();
}

/// False if the seat's host has ended.
bool Batch::take_reply(RunningBattle& battle, size_t seat) {
    PooledHost& pooled = *battle.seats[seat].host;
    if (!pooled.printed.empty()) battle.protocol.accept_printed(seat, std::exchange(pooled.printed, {}));
    if (pooled.ending) return false;
    std::optional<BotHost::Reply> reply = pooled.host->take_reply();
    std::optional<Failure> failure =
        reply ? battle.protocol.accept(seat, reply->orders, reply->output) : malformed_reply();
    if (!failure) return true;
    pooled.ending = {.failure = std::move(failure), .suspect_slot = battle.seats[seat].slot};
    return false;
}

void Batch::handle_endings() {
    std::set<const PooledHost*> ended;
    std::set<const PooledHost*> with_suspect;
    for (RunningBattle& battle : battles_) {
        for (size_t seat = 0; seat < battle.seats.size(); ++seat) {
            const Placement& placement = battle.seats[seat];
            if (!placement.host || !placement.host->ending) continue;
            ended.insert(placement.host);
            if (placement.host->ending->suspect_slot == placement.slot) with_suspect.insert(placement.host);
            handle_ending(battle, seat);
        }
    }
    for (const PooledHost* pooled : ended) {
        if (const auto& cause = pooled->ending->outside_cause) {
            log_warning(pooled->program->name + "'s process " + *cause + ". Its battles are played again.");
        } else if (with_suspect.contains(pooled) && pooled->slots.is_shared()) {
            sharing_.add_failure(*pooled->program);
        } else if (pooled->slots.is_shared()) {
            sharing_.add_overload(*pooled->program, pooled->slots.size());
        }
    }
}

void Batch::handle_ending(RunningBattle& battle, size_t seat) {
    Placement& placement = battle.seats[seat];
    PooledHost& pooled = *placement.host;
    const HostEnding& ending = *pooled.ending;
    if (pooled.slots.is_shared()) placement.failed_slots = pooled.slots.size();
    if (ending.outside_cause) {
        if (!battle.must_restart) ++battle.times_killed;
        if (battle.is_observed || battle.times_killed == most_tries_when_killed) {
            throw MachineError(
                placement.program->name + "'s process " + *ending.outside_cause +
                ". That is not the bot's fault, so its battle has no result. Free some memory or lower "
                "--jobs and --batch, and run it again");
        }
        // A second time, it may be the shared process's size that gets it killed.
        if (battle.times_killed > 1 && pooled.slots.is_shared()) placement.is_suspect = true;
        battle.must_restart = true;
    } else if (pooled.slots.is_shared()) {
        placement.is_suspect = ending.suspect_slot == placement.slot;
        battle.must_restart = true;
    } else {
        // What it printed just before it failed is what its author most wants to see.
        if (const auto reply = ending.reply_is_unread ? pooled.host->take_reply() : std::nullopt)
            battle.protocol.accept_last_output(seat, reply->output);
        battle.protocol.accept_printed(seat, pooled.host->take_raw_output());
        battle.protocol.fail(seat, *ending.failure);
    }
    vacate(placement);
}

void Batch::restart(RunningBattle& battle) {
    battle.protocol = protocol_for(battle.job, options_, nullptr);
    battle.must_restart = battle.handed_off = false;
    for (Placement& seat : battle.seats) {
        vacate(seat);
        seat.use = {};
    }
}

void Batch::advance(const OnOutcome& on_outcome) {
    bool any_finished = false;
    for (RunningBattle& battle : battles_) {
        if (!std::exchange(battle.handed_off, false) || battle.must_restart) continue;
        battle.protocol.advance();
        if (!battle.protocol.is_finished()) continue;
        any_finished = true;
        for (const Placement& seat : battle.seats) {
            PooledHost* pooled = seat.host;
            if (pooled && pooled->slots.is_shared() && pooled->host->may_have_passed_memory_limit())
                pooled->ending = HostEnding{};
        }
    }
    if (!any_finished) return;
    handle_endings();
    battles_.remove_if([&](RunningBattle& battle) {
        if (battle.must_restart || !battle.protocol.is_finished()) return false;
        on_outcome(battle.job, finish(battle));
        return true;
    });
}

Outcome Batch::finish(RunningBattle& battle) {
    Outcome outcome = battle.protocol.take_outcome();
    for (Placement& seat : battle.seats) {
        vacate(seat);
        outcome.resources.push_back(seat.use);
        if (has_faulted(outcome.result, seat.program->name)) continue;
        sharing_.add_clean_battle(*seat.program);
        if (seat.is_suspect) sharing_.add_overload(*seat.program, seat.failed_slots);
    }
    tank_count_ -= battle.seats.size();
    return outcome;
}

Outcome play_apart(const BattleJob& job, PlayOptions options, BattleObserver* observer,
                   const std::stop_token& stop, const OnLines& on_lines) {
    options.batch = 1;
    Batch batch(options, stop);
    BattleProtocol& protocol = batch.add(job, observer);
    Outcome outcome;
    const Batch::OnOutcome keep = [&](const BattleJob&, Outcome finished) { outcome = std::move(finished); };
    while (!batch.empty()) {
        batch.hand_off();
        if (on_lines) on_lines(protocol.take_lines());
        batch.advance(keep);
    }
    return outcome;
}

}  // namespace tankyard::arena
