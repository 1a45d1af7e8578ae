#pragma once

#include <list>

#include "runner/driver/driven_battle.hpp"
#include "runner/driver/sharing_policy.hpp"

namespace tankyard::arena {

/// Decides what the end of a host means for the battles in it.
///
/// A fault is charged only in a host that had one battle, so no result depends on sharing. The battles of a
/// shared host restart, and the one that it was working for gets a host of its own. A battle also restarts if
/// the machine kills one of its hosts.
class FaultJudge {
public:
    /// Takes the seats of hosts that have an `ending` out of them, and either fails those seats or sets
    /// `must_restart`. MachineError if the machine has killed a battle that cannot restart, or one too often.
    void judge(std::list<DrivenBattle>& battles);

    /// The seat's battle is over, or `was_cut_short` by the caller.
    void release(const Placement& seat, bool was_cut_short);

    /// How many slots the seat's host should have, up to `wanted`.
    size_t slots_for(const Placement& seat, size_t wanted) const {
        return seat.plays_alone || seat.is_suspect ? 1 : sharing_.slots_for(*seat.program, wanted);
    }

private:
    SharingPolicy sharing_;
};

/// Gives the seat's slot back, and adds what it used there to its account.
void vacate(Placement& seat);

}  // namespace tankyard::arena
