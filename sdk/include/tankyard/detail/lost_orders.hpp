// Finds `ahead(100); back(100);`, whose author thinks that an order waits.
#pragma once

#include <tankyard/detail/link.hpp>

namespace tankyard::detail {

/// An order that is only sometimes replaced is a default with an exception, so only one that always is
/// counts.
class LostOrders {
public:
    /// Call it after the handler of an event, or with 0 after on_turn() and the script.
    [[gnu::cold, gnu::noinline]] void after(uint32_t event, const Link& link) {
        Tally& tally = tallies_[event % tally_count];
        tally.event = event;
        tally.kept |= link.recent_orders.given & ~link.recent_orders.replaced;
        tally.replaced |= link.recent_orders.replaced;
        tally.times += link.recent_orders.replaced != 0 ? 1 : 0;
        if (event != TANKYARD_EVENT_BATTLE_ENDED) return;
        constexpr uint64_t too_often_for_chance = 5;
        for (const Tally& one : tallies_) {
            const uint32_t lost = one.replaced & ~one.kept;
            if (lost == 0 || one.times < too_often_for_chance) continue;
            if (auto* record = link.add<TankyardLostOrders>(TANKYARD_OUTPUT_LOST_ORDERS))
                *record = {record->record, one.event, lost};
        }
    }

private:
    struct Tally {
        uint32_t event = 0;
        uint32_t kept = 0;
        uint32_t replaced = 0;
        uint64_t times = 0;
    };

    static constexpr uint32_t tally_count = 32;
    Tally tallies_[tally_count];
};

}  // namespace tankyard::detail
