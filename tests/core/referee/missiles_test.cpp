#include <tankyard/missile_rules.hpp>

#include "harness/catch.hpp"
#include "staging.hpp"

using namespace tankyard;
using namespace tankyard::arena;
using namespace tankyard::arena::staging;

namespace {

/// Two tanks that face each other with cool guns, `range` apart, and a bystander.
Round face_off(double range = 400, RuleSet rule_set = RuleSet::guided, size_t side_of_second = 1) {
    BattleSetup setup = free_for_all(3, rules_of(rule_set, {2000, 2000}));
    setup.seats[1].side = side_of_second;
    setup.seats[2].side = side_of_second + 1;
    Round round = started(setup, {{{500, 100}, 0_deg}, {{500, 100 + range}, 180_deg}, {{1900, 1900}, 0_deg}});
    cool_guns(round);
    return round;
}

void launch_now(Round& round, uint32_t law = TANKYARD_GUIDANCE_PURSUIT, double gain = 0) {
    round.order(0, launch_order(1, law, gain));
    round.step();
    REQUIRE(round.bullets().size() == 1);
}

void fly_out(Round& round) {
    while (!round.bullets().empty()) round.step();
}

/// Turns the launcher's gun, keeping its radar on the target.
void point_gun(Round& round, Angle turn) {
    TankyardOrders orders = order_to(TANKYARD_ORDER_GUN_TURN | TANKYARD_ORDER_STEADY);
    orders.gun_turn = turn.radians();
    orders.steady = TANKYARD_STEADY_RADAR_ON_GUN;
    round.order(0, orders);
    while (round.tanks()[0].gun_turn_remaining != Angle{}) round.step();
}

}  // namespace

TEST_CASE("a missile costs, hits and scores as docs/guided.md says") {
    Round round = face_off();
    launch_now(round);
    CHECK(event_of(round, 0, TANKYARD_EVENT_FIRED)->bullet.bullet.missile == 1);
    CHECK(round.tanks()[0].energy == 96);
    CHECK(round.tanks()[0].gun_heat == Approx(2.9));
    CHECK(round.bullets()[0].position == Vec2{500, 111});
    fly_out(round);
    REQUIRE(event_of(round, 1, TANKYARD_EVENT_HIT_BY_BULLET));
    CHECK(event_of(round, 1, TANKYARD_EVENT_HIT_BY_BULLET)->bullet.bullet.missile == 1);
    CHECK(round.tanks()[1].energy == 78);
    CHECK(round.tanks()[0].energy == 108);
    CHECK(round.tanks()[0].score.bullet_damage == 22);
}

TEST_CASE("a launch that is not allowed is ignored, and leaves the gun free to fire") {
    const auto fires_a_missile = [](Round round, TankyardOrders orders) {
        orders.given |= TANKYARD_ORDER_FIRE;
        round.order(0, orders);
        round.step();
        REQUIRE(round.bullets().size() == 1);
        return round.bullets()[0].missile;
    };
    CHECK(fires_a_missile(face_off(), launch_order(1)));
    CHECK(!fires_a_missile(face_off(400, RuleSet::classic), launch_order(1)));
    CHECK(!fires_a_missile(face_off(400, RuleSet::guided, 0), launch_order(1)));
    for (const int32_t target : {0, 2, 3, -1, INT32_MIN, INT32_MAX}) {
        CHECK(!fires_a_missile(face_off(), launch_order(target)));
    }
    CHECK(!fires_a_missile(face_off(), launch_order(1, 3)));
    CHECK(!fires_a_missile(face_off(), launch_order(1, UINT32_MAX)));
    CHECK(!fires_a_missile(face_off(), launch_order(1, TANKYARD_GUIDANCE_LEAD, std::nan(""))));
    Round stale = face_off();
    stale.step();
    CHECK(!fires_a_missile(stale, launch_order(1)));
}

TEST_CASE("a hot gun launches nothing, and the order is not kept") {
    Round round = face_off(1000);
    round.order(0, order_to(TANKYARD_ORDER_SCAN));
    launch_now(round);
    round.order(0, launch_order(1));
    for (int turn = 0; turn < 40; ++turn) round.step();
    CHECK(round.tanks()[0].shots == 1);
}

TEST_CASE("each law brings a missile round at constant speed, within the turn rate") {
    const auto law = GENERATE(0U, 1U, 2U);
    const double gain = GENERATE(0.0, -5.0, HUGE_VAL);
    Round round = face_off();
    point_gun(round, 80_deg);
    launch_now(round, law, gain);
    CHECK(round.bullets()[0].heading.degrees() == Approx(76));
    for (;;) {
        const Bullet before = round.bullets()[0];
        round.step();
        if (round.bullets().empty()) break;
        const Bullet& after = round.bullets()[0];
        REQUIRE(distance(before.position, after.position) == Approx(rules::missile_speed));
        REQUIRE(abs((after.heading - before.heading).as_bearing()) <= rules::missile_turn_rate + 1e-9_deg);
    }
    CHECK(event_of(round, 0, TANKYARD_EVENT_BULLET_HIT));
}

TEST_CASE("the turn factor scales pursuit") {
    Round round = face_off();
    point_gun(round, 10_deg);
    launch_now(round, TANKYARD_GUIDANCE_PURSUIT, 0.25);
    CHECK(round.bullets()[0].heading.degrees() == Approx(7.5));
}

TEST_CASE("a missile misses when its fuel is spent, or at a wall") {
    Round round = face_off(1100);
    const int launch_turn = round.turn();
    const bool at_wall = GENERATE(false, true);
    if (at_wall) point_gun(round, 180_deg);
    launch_now(round);
    fly_out(round);
    const Event* missed = event_of(round, 0, TANKYARD_EVENT_BULLET_MISSED);
    REQUIRE(missed);
    CHECK((missed->bullet.bullet.y <= rules::bullet_radius) == at_wall);
    CHECK((round.turn() - launch_turn == rules::missile_fuel) == !at_wall);
}

TEST_CASE("a missile flies straight once its target is dead") {
    Round round = face_off();
    point_gun(round, 60_deg);
    launch_now(round);
    const Angle heading = round.bullets()[0].heading;
    round.forfeit(1);
    for (int turn = 0; turn < 20; ++turn) round.step();
    REQUIRE(round.bullets().size() == 1);
    CHECK(round.bullets()[0].heading == heading);
}

TEST_CASE("the lightest bullet shoots a missile down, even head on") {
    Round round = face_off(GENERATE(400, 407, 414, 421, 428));
    launch_now(round);
    round.order(1, fire_order(rules::min_power));
    fly_out(round);
    const Event* met = event_of(round, 1, TANKYARD_EVENT_BULLET_HIT_BULLET);
    REQUIRE(met);
    CHECK(met->bullet_hit_bullet.other.missile == 1);
    CHECK(event_of(round, 0, TANKYARD_EVENT_BULLET_HIT_BULLET));
}

TEST_CASE("a bullet must pass within the missile's radius") {
    const double offset = GENERATE(7.9, 8.1);
    Round round = started(free_for_all(2, rules_of(RuleSet::guided)),
                          {{{400, 100}, 0_deg}, {{400 + offset, 500}, 180_deg}});
    cool_guns(round);
    launch_now(round, TANKYARD_GUIDANCE_PURSUIT, 1e-12);
    round.order(1, fire_order(1));
    for (int turn = 0; turn < 18; ++turn) round.step();
    CHECK(round.bullets().empty() == (offset < rules::missile_radius));
}

TEST_CASE("radar shows enemy missiles, and neither bullets nor a tank's own") {
    Round round = face_off();
    const bool missile = GENERATE(false, true);
    round.order(0, missile ? launch_order(1) : fire_order(1));
    for (const size_t seat : {0U, 1U}) round.order(seat, order_to(TANKYARD_ORDER_SCAN));
    round.step();
    CHECK(!event_of(round, 0, TANKYARD_EVENT_MISSILE_SCAN));
    const Event* seen = event_of(round, 1, TANKYARD_EVENT_MISSILE_SCAN);
    REQUIRE((seen != nullptr) == missile);
    if (!seen) return;
    CHECK(seen->missile_scan.distance == Approx(389));
    CHECK(seen->missile_scan.bearing == Approx(0).margin(1e-12));
    CHECK(seen->missile_scan.speed == rules::missile_speed);
    CHECK(seen->missile_scan.missile.owner == 0);
}
