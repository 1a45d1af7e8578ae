// A tree of 30 nodes with trivial leaves, so that what is measured is the tree.
#pragma once

#include <tankyard/bt.hpp>

/// Most ticks visit most nodes, and higher branches interrupt lower ones every few dozen ticks.
inline tankyard::bt::NodePtr thirty_nodes(const unsigned& turn, unsigned& work) {
    using namespace tankyard::bt;
    const auto every = [&turn](unsigned period) {
        return condition("every", [&turn, period] { return turn % period < 2; });
    };
    const auto act = [&work] { return action("act", [&work] { ++work; }); };
    const auto run = [&work] {
        return action("run", [&work] { ++work; }, [&work] { ++work; }, [&work] { --work; });
    };
    // clang-format off
    return reactive_sequence(
        act(),
        reactive_fallback(
            reactive_sequence(every(97), run()),
            cooldown(40, sequence(every(53), timeout(5, run()))),
            inverter(fallback(every(31), act())),
            force_failure(random_fallback(every(7), every(11))),
            parallel(
                repeat(endless, sequence(act(), act())),
                while_do_else(every(13), run(),
                    keep_running_until_failure(force_success(every(3)))))));
    // clang-format on
}
