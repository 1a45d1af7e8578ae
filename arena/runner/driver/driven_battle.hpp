#pragma once

#include "runner/driver/host_pool.hpp"
#include "runner/driver/order_keeper.hpp"

namespace tankyard::arena {

/// Where one seat's bot runs.
struct Placement {
    const EntrantPtr* entrant;
    /// With no code, the driver's caller drives the seat.
    const BotProgram* program;
    /// Null until it next loads.
    PooledHost* host = nullptr;
    size_t slot = 0;
    /// It does not repeat, so it never shares a host.
    bool plays_alone = false;
    /// Its shared host failed while working for this battle.
    bool is_suspect = false;
    /// The size of the last shared host that failed.
    size_t failed_slots = 0;
    bool has_faulted = false;
    ResourceUse use{};
};

/// A battle in a BattleDriver. Each turn it is called, answered and advanced.
struct DrivenBattle {
    enum class Step { to_call, called, answered };

    BattleJob job;
    BattleObserver* observer = nullptr;
    /// Whether it may go back to its start. Its observer, if it has one, then gets on_start() again.
    bool may_restart = true;
    /// Set when it has gone back, for the caller to clear.
    bool was_restarted = false;
    Step step = Step::to_call;

    std::unique_ptr<OrderKeeper> keeper{};
    std::optional<BattleProtocol> protocol{};
    std::vector<Placement> seats{};
    bool must_restart = false;
    int times_killed = 0;
};

}  // namespace tankyard::arena
