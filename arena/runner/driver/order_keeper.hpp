#pragma once

#include "core/protocol/outcome.hpp"
#include "core/replay/recorder.hpp"

namespace tankyard::arena {

/// Keeps a battle's orders for its Outcome: as a replay, as a trace, or both.
class OrderKeeper : public Recorder {
public:
    /// A replay that grows past this is dropped. A duel of 35 rounds takes under a hundredth of it.
    static constexpr size_t max_replay_bytes = size_t{128} << 20U;
    /// A trace ends here, after about 300 rounds of a duel.
    static constexpr size_t max_traced_orders = 200'000;

    OrderKeeper(bool records, int traced_rounds)
        : Recorder(false), records_(records), traced_rounds_(traced_rounds) {}

    void on_orders(const Battle& battle, size_t seat, TankyardOrders& orders) override {
        if (records_) Recorder::on_orders(battle, seat, orders);
        if (battle.round_number() <= traced_rounds_ && trace_.size() < max_traced_orders)
            trace_.push_back({seat, battle.round_number(), battle.round().turn(), orders});
    }

    void move_to(Outcome& outcome) {
        outcome.trace = std::move(trace_);
        if (records_) outcome.replay_blocks = std::move(blocks_);
    }

private:
    void write_block(std::string_view block) override {
        records_ = records_ && (bytes_ += block.size()) <= max_replay_bytes;
        records_ ? void(blocks_.emplace_back(block)) : blocks_.clear();
    }

    bool records_;
    int traced_rounds_;
    size_t bytes_ = 0;
    std::vector<std::string> blocks_;
    std::vector<TracedOrders> trace_;
};

}  // namespace tankyard::arena
