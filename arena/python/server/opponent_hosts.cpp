#include "python/server/opponent_hosts.hpp"

#include <set>

#include "system/machine.hpp"

namespace tankyard::arena::python {
namespace {

bool is_shortage(FaultCause cause) {
    return cause == FaultCause::time || cause == FaultCause::blocked || cause == FaultCause::memory;
}

}  // namespace

OpponentHosts::OpponentHosts(const PlayOptions& options, size_t battles, std::stop_token stop)
    : options_(options), pool_(options, std::move(stop), read_steady_clock), battles_(battles) {}

void OpponentHosts::start(HostedBattle& battle, BattleLog log) {
    finish(battle);
    battle.play.reset();
    battle.log = std::move(log);
    const std::vector<EntrantPtr>& entrants = battle.log.job.entrants;
    for (const EntrantPtr& entrant : std::span(entrants).subspan(battle.log.learners)) {
        for (const BotProgram& program : entrant->members)
            battle.opponents.push_back({.entrant = &entrant, .program = &program});
    }
    restart(battle);
    battle.was_restarted = false;
    battle.times_killed = 0;
}

void OpponentHosts::finish(HostedBattle& battle) {
    for (Placement& seat : battle.opponents) {
        if (!seat.is_suspect) sharing_.add_clean_battle(*seat.program);
        vacate(seat);
    }
    battle.opponents.clear();
}

void OpponentHosts::restart(HostedBattle& battle) {
    for (Placement& seat : battle.opponents) vacate(seat);
    battle.play.emplace(battle.log, options_, battle.observer);
    battle.has_called = false;
    battle.was_restarted = true;
}

void OpponentHosts::place(Placement& seat, uint64_t seed) {
    // A slot comes free one hand-off after its battle has ended, so a few are spare.
    constexpr size_t most_slots = 320;
    const size_t wanted = battles_.size() == 1 ? 1 : battles_.size() + battles_.size() / 8 + 1;
    const size_t allowed = std::min({wanted, most_slots, seat.program->code->max_slots()});
    const size_t slots = seat.is_suspect ? 1 : sharing_.slots_for(*seat.program, allowed);
    seat.host = &pool_.host_for(*seat.entrant, *seat.program, seed, slots);
    seat.slot = seat.host->slots.take(seed);
}

void OpponentHosts::vacate(Placement& seat) {
    PooledHost* pooled = std::exchange(seat.host, nullptr);
    if (!pooled) return;
    pooled->meter.clear(seat.slot);
    pooled->slots.vacate(seat.slot);
}

void OpponentHosts::call(HostedBattle& battle) {
    battle.play->look();
    battle.has_called = true;
    const BattleProtocol& protocol = battle.play->protocol();
    const auto kind = protocol.is_loading() ? BotHost::Call::create : BotHost::Call::turn;
    for (const size_t seat : protocol.due()) {
        if (seat < battle.log.learners) continue;
        if (!std::exchange(battle.awaits_replies, true)) called_.push_back(&battle);
        Placement& placement = battle.opponents[seat - battle.log.learners];
        if (!placement.host) place(placement, battle.log.job.seed);
        PooledHost& pooled = *placement.host;
        if (void* packet = pooled.host->begin_call(kind, placement.slot, protocol.most_input_bytes(seat))) {
            pooled.host->end_call(protocol.write_input(seat, packet));
            pooled.meter.add_call(placement.slot, protocol);
            pooled.has_calls = true;
            pooled.must_read_meter = protocol.ends_period() && !pooled.slots.is_shared();
        } else {
            pooled.ending = {.failure = Failure{FaultCause::memory, "its set-up is too large"}};
        }
    }
}

void OpponentHosts::hand_off() {
    pool_.hand_off();
    bool all_replied = true;
    for (HostedBattle* battle : called_) {
        battle->awaits_replies = false;
        for (const size_t seat : battle->play->protocol().due()) {
            if (seat >= battle->log.learners && !take_reply(*battle, seat)) all_replied = false;
        }
    }
    called_.clear();
    if (!all_replied) handle_endings();
}

/// False if the seat's host has ended.
bool OpponentHosts::take_reply(HostedBattle& battle, size_t seat) {
    const Placement& placement = battle.opponents[seat - battle.log.learners];
    PooledHost& pooled = *placement.host;
    if (pooled.ending) return false;
    auto reply = pooled.host->take_reply();
    auto failure =
        reply ? battle.play->protocol().accept(seat, reply->orders, reply->output) : malformed_reply();
    if (failure) pooled.ending = {.failure = std::move(failure), .suspect_slot = placement.slot};
    return !pooled.ending;
}

void OpponentHosts::handle_endings() {
    std::set<const PooledHost*> judged;
    for (HostedBattle& battle : battles_) {
        bool must_restart = false;
        for (size_t index = 0; index < battle.opponents.size(); ++index) {
            Placement& seat = battle.opponents[index];
            if (!seat.host || !seat.host->ending) continue;
            const HostEnding& ending = *seat.host->ending;
            if (ending.outside_cause) {
                if (battle.observer || ++battle.times_killed == most_tries_when_killed) {
                    throw MachineError(
                        seat.program->name + "'s process " + *ending.outside_cause +
                        ". That is not the bot's fault. Free some memory, or use fewer battles");
                }
                must_restart = true;
            } else if (const size_t slots = seat.host->slots.size(); slots > 1) {
                if (ending.suspect_slot == seat.slot) seat.is_suspect = true;
                // Running out of time or memory may be the fault of the sharing itself.
                const bool is_overload =
                    !ending.suspect_slot || (ending.failure && is_shortage(ending.failure->cause));
                if (judged.insert(seat.host).second)
                    is_overload ? sharing_.add_overload(*seat.program, slots)
                                : sharing_.add_failure(*seat.program);
                must_restart = true;
            } else {
                battle.play->protocol().fail(battle.log.learners + index, *ending.failure);
            }
            vacate(seat);
        }
        if (must_restart) restart(battle);
    }
}

}  // namespace tankyard::arena::python
