#include "python/server/learner_battle.hpp"

namespace tankyard::arena::python {

LearnerBattle::LearnerBattle(const BattleLog& log, const PlayOptions& options, BattleObserver* observer)
    : log_(log),
      action_size_(log.controls.action_size()),
      protocol_(protocol_for(log.job, options, observer)) {}

void LearnerBattle::look() {
    thread_local RecordBuffer buffer;
    for (const size_t seat : protocol_.due()) {
        if (seat >= log_.learners) break;
        // The packet that a bot in this seat would get, so a learner can know no more.
        void* packet = buffer.room(protocol_.most_input_bytes(seat)).bytes;
        protocol_.write_input(seat, packet);
        if (protocol_.is_loading()) {
            pilots_.emplace_back(*static_cast<const TankyardSetup*>(packet), log_.controls);
            continue;
        }
        const auto& seen = *static_cast<const TankyardObservation*>(packet);
        pilots_[seat].see(seen, detail::Records(seen.packet));
        if ((seen.state & TANKYARD_STATE_ALIVE) != 0 && pilots_[seat].is_due()) is_due_ = !is_round_over();
    }
}

void LearnerBattle::advance() {
    if (std::exchange(is_due_, false)) {
        for (learn::Pilot& pilot : pilots_) {
            pilot.act({&log_.actions[actions_taken_], action_size_});
            actions_taken_ += action_size_;
        }
    }
    for (const size_t seat : protocol_.due()) {
        if (seat >= log_.learners) break;
        TankyardOrders orders{};
        orders.size = sizeof orders;
        if (!protocol_.is_loading()) pilots_[seat].give_orders(orders);
        protocol_.accept(seat, orders, {});
    }
    protocol_.advance();
}

}  // namespace tankyard::arena::python
