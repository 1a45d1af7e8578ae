#include "python/server/learner_battle.hpp"

namespace tankyard::arena::python {

LearnerBattle::LearnerBattle(BattleDriver& driver, const BattleLog& log, BattleObserver* observer)
    : driver_(driver),
      driven_(driver.add(log.job, observer)),
      log_(log),
      action_size_(log.controls.action_size()) {}

bool LearnerBattle::take_restart() {
    if (!std::exchange(driven_.was_restarted, false)) return false;
    pilots_.clear();
    actions_taken_ = 0;
    is_due_ = false;
    return true;
}

void LearnerBattle::call() {
    thread_local RecordBuffer buffer;
    for (const size_t seat : protocol().due()) {
        if (seat >= log_.learners) break;
        // The packet that a bot in this seat would get, so a learner can know no more.
        void* packet = buffer.room(protocol().most_input_bytes(seat)).bytes;
        protocol().write_input(seat, packet);
        if (protocol().is_loading()) {
            pilots_.emplace_back(*static_cast<const TankyardSetup*>(packet), log_.controls);
            continue;
        }
        const auto& seen = *static_cast<const TankyardObservation*>(packet);
        pilots_[seat].see(seen, detail::Records(seen.packet));
        if ((seen.state & TANKYARD_STATE_ALIVE) != 0 && pilots_[seat].is_due()) is_due_ = !is_round_over();
    }
    driver_.call(driven_);
}

void LearnerBattle::advance() {
    if (std::exchange(is_due_, false)) {
        for (learn::Pilot& pilot : pilots_) {
            pilot.act({&log_.actions[actions_taken_], action_size_});
            actions_taken_ += action_size_;
        }
    }
    for (const size_t seat : protocol().due()) {
        if (seat >= log_.learners) break;
        TankyardOrders orders{};
        orders.size = sizeof orders;
        if (!protocol().is_loading()) pilots_[seat].give_orders(orders);
        protocol().accept(seat, orders, {});
    }
    BattleDriver::advance(driven_);
}

}  // namespace tankyard::arena::python
