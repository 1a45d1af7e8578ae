#pragma once

#include "core/protocol/battle_protocol.hpp"
#include "runtime/limits.hpp"

namespace tankyard::arena {

/// Charges a host's time to the battles in its slots. The time cannot be split between them, so each that was
/// called is charged for all of it: one that stays within its budget here would have done so alone.
class TimeMeter {
public:
    TimeMeter(size_t slots, const Limits& limits, double cpu_seconds_now)
        : limits_(limits), accounts_(slots), cpu_seconds_read_(cpu_seconds_now) {}

    /// For a new battle.
    void clear(size_t slot) { accounts_[slot] = {}; }

    /// The slot has a call in the coming hand-off.
    void add_call(size_t slot, const BattleProtocol& battle) {
        Account& account = accounts_[slot];
        if (std::exchange(account.period, battle.period()) != battle.period())
            account.cpu_seconds = account.idle_seconds = 0;
        account.allowed_seconds = limits_.allowed_seconds(battle.turns_in_period());
        account.is_loading = battle.is_loading();
        account.last_hand_off = hand_offs_ + 1;
        ++account.use.calls;
        account.turn = {0, battle.is_loading() ? 0 : battle.battle().round_number(),
                        battle.turns_in_period()};
    }
    void add_hand_off() { ++hand_offs_; }
    void add_idle_time(double seconds) { idle_seconds_ += seconds; }

    /// Charges the time since the last reading. Gives a failure if that takes any slot past its budget.
    std::optional<Failure> read(double cpu_seconds_now);

    /// The mean CPU time of a hand-off, between the last two readings.
    double seconds_per_hand_off() const { return seconds_per_hand_off_; }
    /// Of the slot's battle so far. Loading is left out of the time.
    const ResourceUse& use(size_t slot) const { return accounts_[slot].use; }

private:
    struct Account {
        uint64_t period = 0;
        uint64_t last_hand_off = 0;
        bool is_loading = false;
        double allowed_seconds = 0;
        double cpu_seconds = 0;
        double idle_seconds = 0;
        /// Of its latest call. Exact only if the meter is read after each.
        TimedTurn turn;
        ResourceUse use;
    };

    Limits limits_;
    std::vector<Account> accounts_;
    uint64_t hand_offs_ = 0;
    uint64_t hand_offs_read_ = 0;
    double cpu_seconds_read_;
    double idle_seconds_ = 0;
    double seconds_per_hand_off_ = 0;
};

}  // namespace tankyard::arena
