#include "helpers.hpp"

namespace {

struct Tunable : Bot {
    const double power = parameter("power", 2, 0.1, 3);
    const int count = parameter("count", 5, -9, 9);
    const Angle lean = parameter("lean", 10_deg, 0_deg, 30_deg);
    const bool shy = parameter("shy", true);
    const std::string motto = parameter("motto", "onward");
    const char side = parameter<char>("side", {{"left", 'L'}, {"right", 'R'}});

    Tunable() { log(power, ' ', count, ' ', lean, ' ', shy, ' ', motto, ' ', side); }
};

std::string tuned(std::map<std::string, std::string> parameters) {
    return rig_for<Tunable>({.parameters = std::move(parameters)}).output.log.at(0);
}

TEST_CASE("parameters hold their defaults or the typed values, in time for the constructor") {
    CHECK(tuned({}) == "2 5 10° true onward L");
    CHECK(tuned({{"power", "+.5"},
                 {"count", "-9"},
                 {"lean", "30"},
                 {"shy", "off"},
                 {"motto", ""},
                 {"side", "right"}}) == "0.5 -9 30° false  R");
}

TEST_CASE("a wrong value or key is refused with the right ones") {
    for (const char* value : {"", "3.01", "0", "nan", "inf", "1x", "1e999", "+-1"}) {
        CHECK_THROWS_WITH(tuned({{"power", value}}), "power must be a number from 0.1 to 3");
    }
    CHECK_THROWS_WITH(tuned({{"count", "1.5"}}), "count must be a whole number from -9 to 9");
    CHECK_THROWS_WITH(tuned({{"lean", "31"}}), "lean must be a number of degrees from 0 to 30");
    CHECK_THROWS_WITH(tuned({{"shy", "maybe"}}), "shy must be true or false");
    CHECK_THROWS_WITH(tuned({{"side", "up"}}), "side must be one of left, right");
    CHECK_THROWS_WITH(tuned({{"pwer", "1"}}), ContainsSubstring("power, count, lean, shy, motto, side"));
}

TEST_CASE("an author's mistakes with parameters are named") {
    struct Late : Bot {
        void on_turn() override { ahead(parameter("far", 1, 0, 2)); }
    };
    struct Outside : Bot {
        const int far = parameter("far", 3, 0, 2);
    };
    struct Twice : Bot {
        const int a = parameter("far", 1, 0, 2), b = parameter("far", 1, 0, 2), c = parameter("far", 2, 0, 2);
    };
    CHECK_THROWS_WITH(rig_for<Late>().step(), ContainsSubstring("belongs in a bot's constructor"));
    CHECK_THROWS_WITH(rig_for<Outside>(), ContainsSubstring("default of parameter 'far'"));
    CHECK_THROWS_WITH(rig_for<Twice>(), ContainsSubstring("two different parameters are called 'far'"));
}

}  // namespace
