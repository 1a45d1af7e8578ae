#include "harness/catch.hpp"
#include "tournament/store/round_data.hpp"

namespace tankyard::arena {
namespace {

TEST_CASE("statistics come back from their bytes, whichever version had more fields") {
    Stats stats;
    double value = 100;
    for (const StatField& field : stat_fields) stats.*field.value = (value *= 3) + (field.is_count ? 0 : 0.1);
    const std::string bytes = pack_stats(stats);
    CHECK(unpack_stats(bytes) == stats);
    CHECK(unpack_stats(bytes + "a later field") == stats);
    CHECK_FALSE(unpack_stats(bytes.substr(0, bytes.size() - 1)));

    stats.*stat_fields.back().value = 0;
    CHECK(unpack_stats(bytes.substr(0, bytes.size() - sizeof(double))) == stats);
    CHECK(pack_stats({}).empty());
    CHECK(unpack_stats("") == Stats{});
}

}  // namespace
}  // namespace tankyard::arena
