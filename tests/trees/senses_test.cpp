// Senses, output ports, plain orders, dodging, the learning gun and team messages, in the SDK's rig.
#include "harness/catch.hpp"
#include "rigged.hpp"

using namespace rigged;

TEST_CASE("Scripts read the tank, the target, the field and the turn") {
    auto rig = rig_with_xml(
        R"(<Script code="t := target.known .. ' ' .. round(target.distance) .. ' ' .. round(target.bearing)
        .. ' ' .. round(target.lateral_speed) .. ' ' .. round(target.closing_speed) .. ' ' .. target.name;
        me := tank.position .. ' ' .. tank.energy .. ' ' .. tank.wall_ahead .. ' ' .. field.width .. ' ' .. battle.turn;
        stronger := tank.energy > target.energy"/>)");
    rig.step();
    CHECK(rig.output.values["{t}"] == "0 1000000 0 0 0 ");
    rig.state.energy = 40;
    rig.scan({.position = {600, 300}, .heading = tankyard::degrees(210), .speed = 8, .energy = 50});
    rig.step();
    CHECK(rig.output.values["{t}"] == "1 200 90 7 4 enemy");
    CHECK(rig.output.values["{me}"] == "400;300 40 300 800 1");
    CHECK(rig.output.values["{stronger}"] == "0");
}

TEST_CASE("Scripts read the latest events, which a round's end forgets but for their totals") {
    auto rig = rig_with_xml(R"xml(<Script code="e := hit_by_bullet.now .. ' ' .. hit_by_bullet.age .. ' '
        .. hit_by_bullet.count .. ' ' .. hit_by_bullet.total .. ' ' .. hit_by_bullet.damage .. ' '
        .. round(hit_by_bullet.bearing)"/>)xml");
    const auto after = [&](int turns) {
        rig.step(turns);
        return rig.output.values["{e}"];
    };
    CHECK(after(1) == "0 1000000 0 0 0 0");
    rig.hit_by_bullet({.heading = tankyard::degrees(270), .power = 2});
    CHECK(after(1) == "1 0 1 1 10 90");
    CHECK(after(3) == "0 3 1 1 10 90");
    rig.end_round();
    CHECK(after(1) == "0 1000000 0 1 0 0");
}

TEST_CASE("Leaves write their output ports when they succeed, and a port can read a sense") {
    auto rig = rig_with_xml(
        "<Sequence><EnemySeen distance='{d}' position='{p}'/><Turn angle='{target.bearing}' wait='false'/>"
        "<Ahead distance='{d}' wait='false'/></Sequence>");
    rig.step();
    CHECK(!rig.output.values.contains("{d}"));
    rig.scan({.position = {500, 300}});
    const auto orders = rig.step();
    CHECK(rig.output.values["{p}"] == "500;300");
    CHECK(orders.distance == 100);
    CHECK(std::fabs(orders.turn->degrees() - 90) < 1e-9);
}

TEST_CASE("A plain order runs until it is carried out, and a halt calls off the rest") {
    auto rig = rig_with_xml(
        "<Sequence><Ahead distance='50'/><Turn angle='90'/><Back distance='20'/><TurnGunTo direction='180'/>"
        "<TurnRadar angle='-100'/></Sequence>");
    while (!succeeds(rig)) REQUIRE(rig.turn_number() < 60);
    CHECK(distance(rig.state.position, {380, 350}) < 1.1);
    CHECK(std::fabs(rig.state.gun_heading.degrees() - 180) < 1e-6);
    CHECK(std::fabs(rig.state.radar_heading.degrees() - 80) < 1e-6);

    auto halted = rig_with_xml("<Timeout turns='2'><TurnGun angle='170'/></Timeout>");
    halted.step(3);
    CHECK(std::fabs(halted.state.gun_heading.degrees() - 40) < 1e-6);
}

TEST_CASE("Orbit goes the way that it is told") {
    for (const int way : {1, -1}) {
        auto rig =
            rig_with_xml("<Orbit radius='100' reverse_chance='1' direction='" + std::to_string(way) + "'/>");
        for (int turn = 0; turn < 10; ++turn) {
            rig.scan({.position = {500, 300}});
            rig.step();
        }
        CHECK((rig.state.position.y - 300) * way > 30);
    }
}

TEST_CASE("EnemyFired sees a drop in energy, and Dodge moves only then") {
    auto rig = rig_with_xml("<Dodge distance='60'/>");
    auto watcher = rig_with_xml("<EnemyFired turns='2' power='{power}'/>");
    std::string answers;
    for (int turn = 0; turn < 70; ++turn) {
        if (turn == 40) CHECK(rig.state.position == Vec2{400, 300});
        for (auto* one : {&rig, &watcher})
            one->scan({.position = {700, 300}, .energy = turn < 40 ? 100 : 98.5});
        rig.step();
        answers += succeeds(watcher) ? "S" : "";
    }
    CHECK(answers == "SS");
    CHECK(watcher.output.values["{power}"] == "1.5");
    CHECK(std::fabs(distance(rig.state.position, {400, 300}) - 60) < 8);
    CHECK(rig.state.speed == 0);
}

TEST_CASE("The learning gun hits a target that fools the circular one") {
    // The target swings to and fro across the line of fire, so it is never where its speed points.
    const auto share_of_hits = [](const std::string& aim) {
        auto rig = rig_with_xml("<Sequence>" + aim + "<Fire power='0.5'/></Sequence>");
        const auto target = [](int turn) { return Vec2{750, 300 + 8.0 * std::abs(turn % 30 - 15)}; };
        int shots = 0;
        int hits = 0;
        for (int turn = 0; turn < 600; ++turn) {
            rig.scan({.position = target(turn), .speed = (target(turn + 30).y - target(turn + 29).y)});
            const tankyard::Bullet bullet{
                .position = rig.state.position, .heading = rig.state.gun_heading, .power = 0.5};
            if (!rig.step().fire || turn < 300) continue;
            ++shots;
            const Vec2 miss = position_after(bullet, 19) - target(turn + 18);
            hits += std::fabs(miss.y) <= tankyard::rules::tank_half_size ? 1 : 0;
        }
        REQUIRE(shots > 20);
        return static_cast<double>(hits) / shots;
    };
    CHECK(share_of_hits("<Aim/>") < 0.4);
    CHECK(share_of_hits("<LearningAim/>") > 0.8);
}

TEST_CASE("Teammates tell each other values by topic") {
    const tankyard::testing::Setup team{.tanks = {{"me", 0}, {"mate", 0}, {"enemy", 1}}};
    auto teller = rig_with_xml(
        "<Sequence><TellTeam topic='at' value='{tank.position}'/><TellTeam value='2.50'/></Sequence>", team);
    teller.step();
    REQUIRE(teller.output.messages.size() == 2);
    CHECK(teller.output.messages[0].bytes == "at 400;300");
    CHECK(teller.output.messages[1].bytes == "2.50");

    auto rig =
        rig_with_xml("<Delay turns='1'><TeamMessage topic='at' value='{p}' sender='{who}'/></Delay>", team);
    for (const char* text : {"at 1;2", "at 3;4", "attack 5;6"}) rig.message(1, text);
    CHECK(succeeds(rig, 2));
    CHECK(rig.output.values["{p}"] == "3;4");
    CHECK(rig.output.values["{who}"] == "1");
    CHECK(!succeeds(rig, 2));
}

TEST_CASE("A script's mistake in a battle is a fault that names its place") {
    auto rig = rig_with_xml("<Script code='x := battle.turn / 2 | 0'/>");
    rig.step();
    CHECK_THROWS_WITH(rig.step(), ContainsSubstring("tree.xml:3:36: ") && !ContainsSubstring("uncaught"));
}

TEST_CASE("Leaves made in C++ show the ports that they were given") {
    bt::Blackboard board;
    CHECK(bt::fire(1.5)->label() == "power=1.5");
    CHECK(bt::fire()->label().empty());
    CHECK(bt::orbit(board.entry<double>("range"), 0.1)->label() == "radius={range} reverse_chance=0.1");
    CHECK(bt::aim(bt::AimMethod::linear)->label() == "method=linear");
    CHECK(bt::energy_below(10, 5)->label() == "percent=10 margin=5");
    CHECK(bt::turn(tankyard::degrees(30), false)->label() == "angle=30 wait=false");
    CHECK(bt::sleep_for(20)->label() == "turns=20");
    CHECK(bt::tell_team(std::string("at"), 5)->label() == "topic=at value=5");
    CHECK(named("mine", bt::fire(1))->label() == "mine");
}
