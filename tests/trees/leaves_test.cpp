// TreeBot and the ready-made leaves, in the SDK's rig.
#include "harness/catch.hpp"
#include "rigged.hpp"

namespace {

using namespace rigged;

/// Where the tank is after so many turns with a still enemy in sight. It must never hit a wall.
Vec2 driven(const std::string& body, Vec2 enemy, int turns) {
    auto rig = rig_with_xml(body);
    for (; turns > 0; --turns) {
        rig.scan({.position = enemy});
        rig.step();
    }
    CHECK(rig.state.energy == 100);
    return rig.state.position;
}

}  // namespace

TEST_CASE("A halt hook cannot undo the orders of the branch that took over") {
    auto rig = rig_with([](bt::TreeBot& bot) {
        const auto attack = [&bot] {
            bot.ahead(50);
            bot.aim_and_fire(tankyard::degrees(10), 3);
        };
        const auto tidy_up = [&bot] {
            bot.stop();
            bot.turn_gun({});
            bot.set_max_speed(5);
        };
        return bt::reactive_fallback(bt::sequence(bt::enemy_seen(), bt::action("attack", attack)),
                                     bt::action("wander", [] {}, [] {}, tidy_up));
    });
    rig.step();
    rig.scan({.position = {400, 500}});
    const auto orders = rig.step();
    CHECK(orders.distance == 50);
    CHECK(orders.turn == tankyard::Angle{});
    CHECK(orders.max_speed == 5);
    CHECK(rig.step().fire == 3);
}

TEST_CASE("A script is an action, which a halt destroys and a death or a round's end halts") {
    std::string log;
    auto rig = rig_with([&](bt::TreeBot& bot) {
        const auto dance = [&]() -> tankyard::Script {
            const std::shared_ptr<void> guard(nullptr, [&](void*) { log += '~'; });
            log += '<';
            co_await bot.turn_gun(tankyard::degrees(30));
            log += '>';
        };
        return bt::reactive_fallback(bt::recently_hit(1), bt::script("dance", dance, [&] { log += '!'; }));
    });
    rig.step(4);
    CHECK(std::exchange(log, "") == "<>~<");
    rig.hit_by_bullet({.power = 1});
    rig.step(2);
    CHECK(std::exchange(log, "") == "~!<");
    rig.die();
    rig.end_round();
    rig.step();
    rig.end_round();
    CHECK(log == "~!<~!");
}

TEST_CASE("Sight lasts for a time, and ends with the enemy's death") {
    auto rig = rig_with_xml("<EnemySeen turns='3'/>");
    CHECK(!succeeds(rig));
    rig.scan({.position = {400, 500}});
    CHECK(succeeds(rig, 3));
    CHECK(!succeeds(rig));
    rig.scan({.position = {400, 500}});
    CHECK(succeeds(rig));
    rig.tank_death(1);
    CHECK(!succeeds(rig));
}

TEST_CASE("A margin keeps a condition from flickering") {
    const auto answers = [](const std::string& body, auto set) {
        auto rig = rig_with_xml(body);
        std::string all;
        for (const double value : {30, 29, 34, 35, 31}) {
            set(rig, value);
            all += succeeds(rig) ? 'S' : 'F';
        }
        return all;
    };
    CHECK(answers("<EnergyBelow percent='30' margin='5'/>", [](auto& rig, double value) {
              if (rig.turn_number() == 0) rig.step();
              rig.state.energy = value;
          }) == "FSSFF");
    CHECK(answers("<NearWall distance='30' margin='5'/>",
                  [](auto& rig, double value) { rig.state.position.x = value; }) == "FSSFF");
    CHECK(answers("<EnemyWithin distance='30' margin='5'/>",
                  [](auto& rig, double value) { rig.scan({.position = {400, 300 + value}}); }) == "FSSFF");
}

TEST_CASE("RecentlyHit counts heavy hits of this round") {
    auto rig = rig_with_xml("<RecentlyHit turns='5' damage='10'/>");
    rig.hit_by_bullet({.power = 1});
    CHECK(!succeeds(rig));
    rig.hit_by_bullet({.power = 2});
    CHECK(succeeds(rig, 5));
    CHECK(!succeeds(rig));
    rig.end_round();
    CHECK(!succeeds(rig, 2));
}

TEST_CASE("Fire waits for Aim, and each method hits the targets that it is for") {
    const auto hits = [](const std::string& method, double speed, double turn_rate) {
        auto rig = rig_with_xml("<Sequence><Aim method='" + method + "'/><Fire power='3'/></Sequence>");
        rig.state.position = {400, 20};
        rig.state.gun_heat = 1;
        tankyard::Mover enemy{{200, 380}, tankyard::degrees(90), speed, tankyard::degrees(turn_rate)};
        std::optional<tankyard::Mover> bullet;
        for (int turn = 0; turn < 80; ++turn, enemy = predicted(enemy, {}, 1)) {
            const tankyard::Angle heading = rig.state.gun_heading;
            rig.scan({.position = enemy.position, .heading = enemy.heading, .speed = enemy.speed});
            if (rig.step().fire && !bullet) bullet = {rig.state.position, heading, 11};
            if (bullet) bullet->position += bullet->velocity();
            if (bullet && distance(bullet->position, enemy.position) < 18) return 'y';
        }
        return 'n';
    };
    const auto record = [&](const char* method) {
        return std::string{hits(method, 0, 0), hits(method, 6, 0), hits(method, 6, -4)};
    };
    CHECK(record("head_on") == "ynn");
    CHECK(record("linear") == "yyn");
    CHECK(record("circular") == "yyy");
}

TEST_CASE("Fire spares the last energy") {
    auto rig = rig_with_xml("<Sequence><GunReady/><Fire power='3'/></Sequence>");
    rig.state.energy = 1;
    CHECK(rig.step().fire == 0.9);
    CHECK(!succeeds(rig));
    CHECK(!rig.step(20).fire);
}

TEST_CASE("The radar's leaves search, then hold the enemy") {
    auto rig = rig_with_xml(GENERATE("<Sweep/>", "<Lock/>"));
    CHECK(std::isinf(rig.step().radar_turn.value().radians()));
    rig.scan({.position = {600, 300}});
    rig.state.radar_heading = tankyard::degrees(100);
    CHECK(succeeds(rig));
    CHECK(rig.state.radar_heading.degrees() == Approx(90));
}

TEST_CASE("The driving leaves go where they say") {
    const Vec2 enemy{500, 400};
    CHECK(distance(driven("<Chase distance='100'/>", {700, 500}, 100), {700, 500}) == Approx(90).margin(11));
    CHECK(distance(driven("<Ram/>", enemy, 25), enemy) < 36);
    CHECK(distance(driven("<Orbit radius='100' reverse_chance='0'/>", enemy, 200), enemy) ==
          Approx(100).margin(15));
    CHECK(distance(driven("<Flee/>", enemy, 45), enemy) > 350);
    CHECK(std::fabs(cross(driven("<Evade/>", enemy, 20) - Vec2{400, 300}, along(tankyard::degrees(45)))) >
          70);
    CHECK(distance(driven("<MoveTo point='100;150'/>", enemy, 100), {100, 150}) < 1);

    auto rig = rig_with_xml("<Patrol/>");
    std::set<std::pair<bool, bool>> corners;
    for (int turn = 0; turn < 400; ++turn) {
        rig.step();
        const Vec2 at = rig.state.position;
        if (distance(at, {400, 300}) > 310) corners.emplace(at.x > 400, at.y > 300);
    }
    CHECK(corners.size() == 4);
    CHECK(rig.state.energy == 100);
}

TEST_CASE("A driving leaf stops the tank when it is halted") {
    auto rig = rig_with_xml("<ReactiveFallback><EnemySeen/><Patrol/></ReactiveFallback>");
    rig.step(15);
    CHECK(rig.state.speed != 0);
    rig.scan({.position = {400, 500}});
    CHECK(rig.step().distance == 0);
}

TEST_CASE("Missiles are launched only under the guided rules, and noticed only while they close") {
    const bool guided = GENERATE(false, true);
    auto launcher = rig_with_xml("<Launch law='lead'/>", {.missiles = guided});
    CHECK(!succeeds(launcher));
    launcher.scan({.position = {400, 500}});
    const auto launch = launcher.step().launch;
    CHECK(launch.has_value() == guided);
    if (launch) CHECK(launch->guidance == tankyard::Guidance::lead);

    auto rig = rig_with_xml("<MissileIncoming distance='100'/>", {.missiles = true});
    rig.missile_scan({.position = {400, 350}}, 10);
    CHECK(!succeeds(rig));
    rig.missile_scan({.position = {400, 185}}, 10);
    CHECK(!succeeds(rig, 2));
    CHECK(succeeds(rig));
    CHECK(!succeeds(rig, 10));
}

TEST_CASE("EvadeMissile crosses the missile's path, and fails with no missile") {
    auto rig = rig_with_xml("<Inverter><EvadeMissile/></Inverter>", {.missiles = true});
    CHECK(succeeds(rig));
    for (int turn = 0; turn < 25; ++turn) {
        rig.missile_scan({.position = {400, 10.0 + turn}}, 1);
        CHECK(!succeeds(rig));
    }
    CHECK(std::fabs(rig.state.position.x - 400) > 100);
}
