#include "runner/driver/fault_judge.hpp"

#include <map>

#include "system/log.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

void restart_after_kill(DrivenBattle& battle, Placement& seat, const std::string& cause) {
    if (!battle.must_restart) ++battle.times_killed;
    if (!battle.may_restart || battle.times_killed == most_tries_when_killed) {
        throw MachineError(seat.program->name + "'s process " + cause +
                           ". That is not the bot's fault, so its battle has no result. Free some memory or "
                           "play fewer battles at once (--jobs, --batch), and run it again");
    }
    // A second time, it may be the shared process's size that gets it killed.
    if (battle.times_killed > 1 && seat.host->slots.is_shared()) seat.is_suspect = true;
    battle.must_restart = true;
}

void charge(DrivenBattle& battle, size_t seat) {
    PooledHost& pooled = *battle.seats[seat].host;
    Failure failure = *pooled.ending->failure;
    if (RemoteHost* host = pooled.remote) {
        // What it printed just before it failed is what its author most wants to see.
        if (const auto reply = pooled.ending->reply_is_unread ? host->take_reply() : std::nullopt)
            battle.protocol->accept_last_output(seat, reply->output);
        battle.protocol->accept_printed(seat, host->take_raw_output());
        if (!pooled.ending->has_place) failure.detail += host->place_of(failure.cause);
    }
    battle.protocol->fail(seat, failure);
    battle.seats[seat].has_faulted = true;
}

void judge_seat(DrivenBattle& battle, size_t number) {
    Placement& seat = battle.seats[number];
    const HostEnding& ending = *seat.host->ending;
    const SlotTable& slots = seat.host->slots;
    if (slots.is_shared()) seat.failed_slots = slots.size();
    if (ending.outside_cause) {
        restart_after_kill(battle, seat, *ending.outside_cause);
    } else if (slots.is_shared()) {
        seat.is_suspect = ending.suspect_slot == seat.slot;
        battle.must_restart = true;
    } else {
        charge(battle, number);
    }
    vacate(seat);
}

}  // namespace

void FaultJudge::judge(std::list<DrivenBattle>& battles) {
    std::map<const PooledHost*, bool> has_suspect;
    for (DrivenBattle& battle : battles) {
        for (size_t number = 0; number < battle.seats.size(); ++number) {
            const Placement& seat = battle.seats[number];
            if (!seat.host || !seat.host->ending) continue;
            has_suspect[seat.host] |= seat.host->ending->suspect_slot == seat.slot;
            judge_seat(battle, number);
        }
    }
    for (const auto& [pooled, was_one_battles] : has_suspect) {
        if (const auto& cause = pooled->ending->outside_cause) {
            log_warning(pooled->program->name + "'s process " + *cause + ". Its battles are played again.");
        } else if (pooled->slots.is_shared()) {
            was_one_battles ? sharing_.add_failure(*pooled->program)
                            : sharing_.add_overload(*pooled->program, pooled->slots.size());
        }
    }
}

void FaultJudge::release(const Placement& seat, bool was_cut_short) {
    if (seat.has_faulted || !seat.program->code) return;
    sharing_.add_clean_battle(*seat.program);
    // It did no wrong alone, so the sharing was to blame.
    if (seat.is_suspect && !was_cut_short) sharing_.add_overload(*seat.program, seat.failed_slots);
}

void vacate(Placement& seat) {
    PooledHost* pooled = std::exchange(seat.host, nullptr);
    if (!pooled) return;
    const ResourceUse& used = pooled->meter.use(seat.slot);
    seat.use.cpu_seconds += used.cpu_seconds;
    seat.use.calls += used.calls;
    if (used.slowest_turn.seconds > seat.use.slowest_turn.seconds) seat.use.slowest_turn = used.slowest_turn;
    seat.use.peak_memory_bytes = std::max(seat.use.peak_memory_bytes, pooled->peak_memory_bytes);
    pooled->meter.clear(seat.slot);
    pooled->slots.vacate(seat.slot);
    if (!pooled->remote && !pooled->ending) pooled->host->add_destroy(seat.slot);
}

}  // namespace tankyard::arena
