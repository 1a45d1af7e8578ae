#include <tankyard/bullet_shadow.hpp>
#include <tankyard/factor_chances.hpp>
#include <tankyard/orbiter.hpp>

#include "helpers.hpp"

namespace {

constexpr Field field{};

Vec2 anywhere(Random& random, double margin) {
    const double x = random.uniform(margin, field.width - margin);
    return {x, random.uniform(margin, field.height - margin)};
}

/// Whether two bullets' steps, those that start on the given turns, cross.
bool steps_cross(const BulletPath& a, int a_turn, const BulletPath& b, int b_turn) {
    if (a_turn < a.turn || b_turn < b.turn) return false;
    const Vec2 a_step = along(a.heading, rules::bullet_speed(a.power));
    const Vec2 b_step = along(b.heading, rules::bullet_speed(b.power));
    const Vec2 gap = b.origin + b_step * (b_turn - b.turn) - (a.origin + a_step * (a_turn - a.turn));
    const double on_a = cross(gap, b_step) / cross(a_step, b_step);
    const double on_b = cross(gap, a_step) / cross(a_step, b_step);
    return on_a >= 0 && on_a <= 1 && on_b >= 0 && on_b <= 1;
}

double chance_of_meeting(const BulletPath& a, const BulletPath& b) {
    for (int turn = 0; turn < 80; ++turn) {
        if (steps_cross(a, turn, b, turn)) return 1;
        if (steps_cross(a, turn, b, turn - 1) || steps_cross(a, turn, b, turn + 1)) return 0.5;
    }
    return 0;
}

TEST_CASE("factor chances keep their weight, and measure parts of bins") {
    FactorChances chances;
    CHECK(chances.peak() == 0);
    CHECK(chances.blurred(0.1).total() == 0);
    chances.raise({-0.105, 0.295});
    CHECK(chances.total() == about(20, 1e-5));
    CHECK(chances.within({0.003, 0.008}) == about(0.25, 1e-6));
    CHECK(chances.within({0.2, 0.1}) == 0);
    for (const double factor : {-9.0, 9.0, std::nan("")}) chances.add(factor, 2);
    CHECK(chances.within({-9, 9}) == about(26, 1e-5));
}

TEST_CASE("a blur falls to a quarter at its width") {
    FactorChances point;
    point.add(0.51, 7);
    const FactorChances blur = point.blurred(0.1);
    CHECK(blur.total() == about(1, 1e-5));
    CHECK(blur.peak() == about(0.51));
    CHECK(blur.within({0.6, 0.62}) / blur.within({0.5, 0.52}) == about(0.25, 1e-4));
}

TEST_CASE("shadows hold exactly the shots that a bullet meets") {
    Random random(3);
    std::array<int, 3> counts{};
    for (int trial = 0; trial < 3000; ++trial) {
        const Vec2 me = Vec2{400, 300} + along(random.heading(), 200);
        const Vec2 enemy = Vec2{800, 600} - me;
        const Wave wave(enemy, random.uniform(0.1, 3), 10, (me - enemy).heading(),
                        trial % 2 ? Spin::clockwise : Spin::anticlockwise);
        const BulletPath mine{me, (enemy - me).heading() + degrees(random.uniform(-30, 30)),
                              random.uniform(0.1, 3), random.integer(0, 25)};
        std::vector<Shadow> shadows;
        for_each_shadow(wave, mine, field, [&](Shadow shadow) { shadows.push_back(shadow); });
        const double factor =
            (shadows.empty() ? 0 : shadows[shadows.size() / 2].range.middle()) + random.uniform(-0.05, 0.05);
        double chance = 0;
        for (const Shadow& shadow : shadows) chance += shadow.range.contains(factor) ? shadow.chance : 0;
        REQUIRE(chance == chance_of_meeting(mine, {enemy, wave.direction_of(factor), wave.power(), 10}));
        ++counts[static_cast<size_t>(2 * chance)];
    }
    for (const int count : counts) CHECK(count > 200);
}

TEST_CASE("a bullet that has ended casts no shadow") {
    const Wave wave({400, 500}, 2, 0, 180_deg, Spin::clockwise);
    const auto shadows_until = [&](int last_turn) {
        int count = 0;
        for_each_shadow(wave, {{400, 100}, 10_deg, 2, 0, last_turn}, field, [&](Shadow) { ++count; });
        return count;
    };
    CHECK(shadows_until(30) > 0);
    CHECK(shadows_until(10) == 0);
}

TEST_CASE("a blocking aim meets its bullet, unless it is too late") {
    Random random(4);
    for (int trial = 0; trial < 500; ++trial) {
        const Angle heading = random.heading();
        const BulletPath bullet{along(heading, -random.uniform(150, 700)), heading, random.uniform(0.1, 3),
                                0};
        const Shot shot{along(heading + 90_deg, 0.1), 0.1, 1};
        const auto block = blocking_aim(shot, 1, bullet);
        REQUIRE(block);
        REQUIRE(chance_of_meeting({shot.origin, block->direction, 0.1, 2}, bullet) == 1);
        REQUIRE(!blocking_aim(shot, 70, bullet));
    }
}

TEST_CASE("an orbiter moves as the referee moves a tank with its orders") {
    Random random(5);
    for (int trial = 0; trial < 3000; ++trial) {
        Motion motion;
        motion.position = anywhere(random, 30);
        motion.heading = random.heading();
        motion.speed = random.uniform(-8, 8);
        Orbiter tank = Orbiter::from({motion.position, motion.heading, motion.speed});
        const Vec2 way = along(random.heading());
        const bool brake = random.chance(0.3);
        const Move move = tank.move(way, brake);
        motion.turn_remaining = move.turn;
        motion.distance_remaining = move.distance;
        advance(motion, field);
        tank.advance(way, brake, field);
        REQUIRE(distance(tank.position, motion.position) < 0.01);
        REQUIRE(tank.speed == about(motion.speed));
    }
}

TEST_CASE("an orbiter that is on course goes round and round without touching a wall") {
    Random random(6);
    for (int trial = 0; trial < 60; ++trial) {
        const Vec2 centre = anywhere(random, 200);
        const OrbitOrder order{trial % 2 ? Spin::clockwise : Spin::anticlockwise, false,
                               random.uniform(0.1, 1)};
        Orbiter tank{anywhere(random, 150)};
        tank.nose = tank.course(centre, order, field);
        Angle travelled;
        for (int turn = 0; turn < 400; ++turn) {
            const Angle before = (tank.position - centre).heading();
            REQUIRE(!tank.advance(tank.course(centre, order, field), false, field));
            travelled += ((tank.position - centre).heading() - before).as_bearing();
        }
        REQUIRE(travelled.degrees() * sign_of(order.spin) > 360);
    }
}

TEST_CASE("speed and walls narrow the factors that a target can reach") {
    const Wave wave({400, 50}, 2, 0, 0_deg, Spin::clockwise);
    const FactorRange open = reachable_factors(wave, {{400, 450}, 90_deg, 8}, 0, field);
    CHECK(open.high == about(0.9, 0.1));
    CHECK(open.low == about(-0.6, 0.1));
    CHECK(reachable_factors(wave, {{400, 450}, 90_deg, 8}, 0, {500, 600}).high < 0.5);
}

}  // namespace
