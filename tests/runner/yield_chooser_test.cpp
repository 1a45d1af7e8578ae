#include "runtime/scheduling/yield_chooser.hpp"

#include "harness/catch.hpp"

namespace tankyard::arena {
namespace {

using namespace std::chrono_literals;

TEST_CASE("the quicker way to wait is found, and found again when the machine's load changes") {
    YieldChooser chooser;
    std::chrono::steady_clock::time_point now;
    const auto share_of_time_yielding = [&](auto yielding, auto sleeping) {
        std::chrono::duration<double> spent{};
        for (const auto end = now + 3s; now < end; chooser.after_hand_off(now)) {
            now += chooser.yields() ? yielding : sleeping;
            if (chooser.yields()) spent += yielding;
        }
        return spent / 3s;
    };
    CHECK(share_of_time_yielding(6us, 12us) > 0.95);
    CHECK(share_of_time_yielding(3000us, 24us) < 0.1);
    CHECK(share_of_time_yielding(6us, 12us) > 0.9);
}

}  // namespace
}  // namespace tankyard::arena
