#include <tankyard/targeting.hpp>

#include "helpers.hpp"

namespace {

/// Steps the bullet and the target in the referee's order.
bool shot_hits(const Shot& shot, Angle direction, Mover target, Field field) {
    target = predicted(target, field, shot.delay);
    Bullet bullet{.position = shot.origin, .heading = direction, .power = shot.power};
    for (int turn = 0; turn < 200; ++turn) {
        if (time_to_impact(bullet, target.position).value_or(2) <= 1) return true;
        bullet.position = position_after(bullet, 1);
        target = predicted(target, field, 1);
    }
    return false;
}

TEST_CASE("linear and circular aims hit a target that keeps to their model, walls and delay included") {
    Random random(1);
    const Field field;
    const auto anywhere = [&] { return Vec2{random.uniform(18, 782), random.uniform(18, 582)}; };
    for (int trial = 0; trial < 500; ++trial) {
        const Shot shot{anywhere(), random.uniform(0.1, 3), random.integer(0, 3)};
        Mover target{anywhere(), random.heading(), random.uniform(-8, 8)};
        CAPTURE(trial);
        const Aim straight = linear_aim(shot, target, field).value();
        CHECK(field.contains(straight.impact));
        CHECK(shot_hits(shot, straight.direction, target, field));
        CHECK(circular_aim(shot, target, field).impact == straight.impact);
        target.turn_rate = degrees(random.uniform(-4, 4));
        CHECK(shot_hits(shot, circular_aim(shot, target, field).direction, target, field));
    }
}

TEST_CASE("an intercept is exact, and may have no solution") {
    CHECK(intercept_time({}, 5, {0, 40}, {3, 0}).value() == about(10));
    CHECK(intercept_time({}, 5, {0, 40}, {0, -5}).value() == about(4));
    CHECK(intercept_time({}, 0, {}, {}) == 0);
    CHECK(!intercept_time({}, 5, {0, 40}, {0, 5}));
    CHECK(!intercept_time({}, 5, {0, 40}, {6, 0}));
    CHECK(!intercept_time({}, 0, {0, 40}, {}));
    CHECK(!linear_aim({{100, 100}, 3}, {{100, 300}, 0_deg, 12}, {}));
}

TEST_CASE("bullets in closed form") {
    const Bullet bullet{.position = {100, 100}, .heading = 0_deg, .power = 2};
    CHECK(position_after(bullet, 2.5) == Vec2{100, 135});
    CHECK(flight_time(140, 2) == 10);
    CHECK(time_to_impact(bullet, {118, 258}).value() == about(10));
    CHECK(time_to_impact(bullet, {100, 338}, {0, -8}).value() == about(10));
    CHECK(time_to_impact(bullet, {105, 105}) == 0);
    CHECK(!time_to_impact(bullet, {118.1, 258}));
    CHECK(!time_to_impact(bullet, {100, 50}));
    CHECK(max_escape_angle(3).degrees() == about(46.658, 1e-3));
}

TEST_CASE("the least power that kills does, and a little less does not") {
    for (const double energy : {0.5, 3.0, 4.0, 4.02, 9.7, 16.0}) {
        CHECK(energy - rules::bullet_damage(power_to_kill(energy)) < rules::least_energy);
        CHECK(energy - rules::bullet_damage(power_to_kill(energy) - 1e-6) > rules::least_energy);
    }
    CHECK(power_to_kill(0) == 0.1);
    CHECK(power_to_kill(50) == 3);
}

}  // namespace
