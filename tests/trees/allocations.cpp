// A tick allocates nothing: in the controls, in a coroutine that starts again, in the samples' leaves, or
// in scripts that work with numbers and points.
#include <tankyard/bt/xml.hpp>
#include <tankyard/testing.hpp>

#include "../harness/allocation_count.hpp"
#include "thirty_nodes.hpp"

namespace {

using namespace tankyard;

class CountedBot : public bt::TreeBot {
public:
    CountedBot() {
        auto dance = bt::script("dance", [this]() -> Script { co_await wait_turns(random().integer(1, 5)); });
        auto sums =
            bt::run_code(bt::code(blackboard(), "goal := point(random(), exp(1)); n := n + x_of(goal)"));
        set_tree(bt::parallel(
            bt::load_tree(*this, "boss/boss.xml"), bt::load_tree(*this, "tactician/tactician.xml"),
            bt::repeat(bt::endless, std::move(sums)), bt::repeat(bt::endless, std::move(dance)),
            bt::repeat(bt::endless, bt::force_success(thirty_nodes(turn_, work_)))));
    }

private:
    void on_scan(const Scan& /*enemy*/) override { ++turn_; }

    unsigned turn_ = 0;
    unsigned work_ = 0;
};

size_t allocations_in_turns = 0;

/// Leaves out what the rig itself allocates.
void counted_turn(void* bot, const TankyardObservation* seen, TankyardOrders* orders,
                  TankyardOutbox* outbox) {
    const size_t before = allocations;
    testing::plugin_of<CountedBot>().turn(bot, seen, orders, outbox);
    allocations_in_turns += allocations - before;
}

}  // namespace

int main() try {
    TankyardPlugin plugin = testing::plugin_of<CountedBot>();
    plugin.turn = counted_turn;
    testing::Rig rig({.data_folder = TANKYARD_SOURCE_DIR "/bots", .watched = false}, plugin);
    // The first script's frame is allocated once, and used again after that.
    rig.step();
    TANKYARD_EXPECT(allocations_in_turns > 0);
    allocations_in_turns = 0;
    for (int turn = 0; turn < 1000; ++turn) {
        if (turn > 50) rig.scan({.position = {400, 300}});
        if (turn % 150 == 100) rig.hit_by_bullet({.power = 3});
        rig.step();
    }
    TANKYARD_EXPECT(rig.state.energy < 10);
    TANKYARD_EXPECT(allocations_in_turns == 0);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
