#include "core/referee/seeds.hpp"

#include "harness/catch.hpp"

using namespace tankyard::arena;

TEST_CASE("each part of a derivation changes its result") {
    const auto state = derive_state(1, "bot", 2, 3);
    CHECK(state != derive_state(2, "bot", 2, 3));
    CHECK(state != derive_state(1, "start", 2, 3));
    CHECK(state != derive_state(1, "bot", 3, 2));
    CHECK(derive_seed(UINT64_MAX, "battle") < made_seed_limit);
}
