#pragma once

#include "core/replay/format.hpp"
#include "core/replay/order_codec.hpp"

namespace tankyard::arena {

/// Turns a battle into a replay's blocks: the header, then entries.
class Recorder : public BattleObserver {
public:
    explicit Recorder(bool with_debug_output) : with_debug_output_(with_debug_output) {}

    uint32_t wants() const override { return with_debug_output_ ? all_debug_output : 0; }
    void on_start(const BattleSetup& setup, const Lineup& lineup) override;
    void on_round_start(const Battle& battle) override;
    void on_output(const Battle& battle, size_t seat, detail::Records records) override;
    void on_fault(const Battle& battle, size_t seat, const Fault* fault) override;
    void on_orders(const Battle& battle, size_t seat, TankyardOrders& orders) override;
    void on_step(const Battle& battle) override;
    void on_round_end(const Battle& battle) override;

    /// Ends the block, if it holds anything.
    void flush();

private:
    virtual void write_block(std::string_view block) = 0;

    void begin(EntryKind entry);
    void begin(EntryKind entry, size_t seat);

    bool with_debug_output_;
    ByteWriter block_;
    std::vector<OrderCodec> codecs_;
    size_t entries_in_turn_ = 0;
};

}  // namespace tankyard::arena
