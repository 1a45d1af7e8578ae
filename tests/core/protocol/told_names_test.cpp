#include "core/protocol/told_names.hpp"

#include "harness/catch.hpp"

namespace tankyard::arena {
namespace {

TEST_CASE("a robot is told names with a package and a version, which differ and can name a file") {
    using Names = std::vector<std::string>;
    const Lineup lineup{{},
                        {"mine", "walls", "walls#2", "cpp.Walls", "../Zoë:lead=0.5", "a b", "a/b", "loose"}};
    std::vector<BotInputs> inputs(lineup.tank_names.size());
    inputs.front().robot_name = "abc.Shadow 3.83c";
    inputs.back().robot_name = "Loose";
    CHECK(with_all_named_as_robots(lineup, inputs).tank_names ==
          Names{"abc.Shadow 3.83c", "tankyard.walls 1.0", "tankyard.walls_2 1.0", "cpp.Walls 1.0",
                "tankyard.___Zoë_lead_0_5 1.0", "tankyard.a_b 1.0 (6)", "tankyard.a_b 1.0 (7)", "Loose"});
    CHECK(with_robot_names(lineup, inputs).tank_names == Names{"abc.Shadow 3.83c", "walls", "walls#2",
                                                               "cpp.Walls", "../Zoë:lead=0.5", "a b", "a/b",
                                                               "Loose"});
}

}  // namespace
}  // namespace tankyard::arena
