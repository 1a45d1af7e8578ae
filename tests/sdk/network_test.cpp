// The parts of an exported bot that need no Python. tests/python plays whole battles with them.
#include <tankyard/learn/policy.hpp>
#include <tankyard/random.hpp>

#include "harness/catch.hpp"

namespace {

using tankyard::learn::Network;

std::string why_refused(std::string_view text) {
    try {
        const Network network(text);
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return "";
}

}  // namespace

TEST_CASE("a network applies its layers in order") {
    Network network(
        "tankyard-network 1\r\nlayer 2 2 relu\n1 2 0.5\n-1 0 0\nlayer 2 1 linear\n\t2 100 -1\nend");
    const std::array input{1.0F, 3.0F};
    REQUIRE(network(input).size() == 1);
    CHECK(network(input)[0] == 14);
    CHECK_THROWS_AS(network(std::span(input).first(1)), std::invalid_argument);
}

TEST_CASE("a damaged network is refused, with the reason") {
    const std::string start = "tankyard-network 1 ";
    for (const auto& [text, reason] : std::vector<std::pair<std::string, std::string>>{
             {"", "does not begin"},
             {"tankyard-network 2 end", "newer Tankyard"},
             {start + "end", "no layers"},
             {start + "layer 1 1 relu 1 0", "cut short"},
             {start + "layer 1 1 relu 1 end", "missing or not finite"},
             {start + "layer 1 1 relu 1 nan end", "missing or not finite"},
             {start + "layer 1 -1 relu", "numbers of inputs and outputs"},
             {start + "layer 4294967296 4294967296 relu", "4,000,000"},
             {start + "layer 1 1 gelu 1 0 end", "linear, relu or tanh"},
             {start + "layer 1 1 relu 1 0 layer 2 1 relu 1 1 0 end", "layer 2 takes 2"}}) {
        INFO(text << ": " << why_refused(text));
        CHECK(why_refused(text).find(reason) != std::string::npos);
    }
}

TEST_CASE("a learner's own functions are close to the standard ones") {
    namespace detail = tankyard::detail;
    tankyard::Random random(1);
    double worst = 0;
    for (int tries = 0; tries < 20000; ++tries) {
        const double x = random.uniform(-15, 15);
        const double y = random.uniform(-15, 15);
        const tankyard::Vec2 unit = detail::roughly_along(x);
        const auto single = static_cast<float>(x);
        for (const double error :
             {unit.x - std::sin(x), unit.y - std::cos(x), detail::rough_heading({x, y}) - std::atan2(x, y),
              detail::half_turns(x) * detail::pi - std::remainder(x, 2 * detail::pi),
              detail::portable_tanh(single) - std::tanh(double{single})})
            worst = std::max(worst, std::isnan(error) ? 1 : std::fabs(error));
    }
    CHECK(worst < 1e-6);
    CHECK(std::isfinite(detail::rough_heading({})));
}
