// Prints the CPU time of one tick.
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "thirty_nodes.hpp"

int main() try {
    constexpr unsigned ticks = 2'000'000;
    unsigned turn = 0;
    unsigned work = 0;
    tankyard::bt::Tree tree(thirty_nodes(turn, work));

    double nanoseconds[9];
    for (double& run : nanoseconds) {
        const std::clock_t start = std::clock();
        for (turn = 0; turn < ticks; ++turn) tree.tick();
        run = static_cast<double>(std::clock() - start) * 1e9 / CLOCKS_PER_SEC / ticks;
    }
    std::sort(std::begin(nanoseconds), std::end(nanoseconds));

    double visits = 0;
    for (turn = 0; turn < ticks; ++turn) {
        tree.tick();
        for (const auto& place : tree.places())
            visits += tree.shown(*place.node) != TANKYARD_NODE_IDLE ? 1 : 0;
    }
    std::printf(
        "%zu nodes, %.1f visited in a tick: %.0f ns a tick (median of 9 runs; %.0f to %.0f); work %u\n",
        tree.places().size(), visits / ticks, nanoseconds[4], nanoseconds[0], nanoseconds[8], work);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
