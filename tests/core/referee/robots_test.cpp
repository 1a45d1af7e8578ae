// What the referee does for Robocode's robots, and withholds from other bots.
#include "harness/catch.hpp"
#include "staging.hpp"

namespace tankyard::arena::staging {
namespace {

/// Seat 0, of this kind, faces north. Seat 1 is in its radar's line, a little to the right.
Round facing_a_target(TankKind kind) {
    BattleSetup setup = free_for_all(2);
    setup.seats[0].kind = kind;
    Round round = started(setup, {{{100, 100}, 0_deg}, {{110, 300}, 0_deg}});
    cool_guns(round);
    return round;
}

double heading_of_aimed_shot(Round round) {
    TankyardOrders orders = fire_order(1);
    orders.given |= order_aimed_shot;
    orders.launch_target = 1;
    round.order(0, orders);
    round.step();
    REQUIRE(round.bullets().size() == 1);
    return round.bullets()[0].heading.radians();
}

TEST_CASE("only a plain robot is unhurt by walls") {
    for (const TankKind kind : {TankKind::classic, TankKind::robot, TankKind::plain_robot}) {
        Round round = facing_a_target(kind);
        round.order(0, drive_order(-500));
        while (!event_of(round, 0, TANKYARD_EVENT_HIT_WALL)) round.step();
        CHECK(round.tanks()[0].energy == (kind == TankKind::plain_robot ? 100 : 97));
    }
}

TEST_CASE("only a plain robot with gun and radar together has an aimed shot") {
    CHECK(std::abs(heading_of_aimed_shot(facing_a_target(TankKind::plain_robot)) - std::atan2(10, 200)) <
          1e-12);
    CHECK(heading_of_aimed_shot(facing_a_target(TankKind::robot)) == 0);
    CHECK(heading_of_aimed_shot(facing_a_target(TankKind::classic)) == 0);

    Round apart = facing_a_target(TankKind::plain_robot);
    TankyardOrders orders = order_to(TANKYARD_ORDER_RADAR_TURN);
    for (const double turn : {0.125, -0.125}) {
        orders.radar_turn = turn;
        apart.order(0, orders);
        apart.step();
        REQUIRE(event_of(apart, 0, TANKYARD_EVENT_SCAN));
        CHECK(heading_of_aimed_shot(apart) == 0);
    }
}

TEST_CASE("a disabled robot scores with a bullet in flight, but gains no energy") {
    for (const TankKind kind : {TankKind::classic, TankKind::robot}) {
        Round round = facing_a_target(kind);
        round.order(0, fire_order(1));
        round.step();
        round.order(0, order_to(order_disable));
        while (!round.bullets().empty()) round.step();
        CHECK(round.tanks()[0].score.bullet_damage == 4);
        CHECK(round.tanks()[0].energy == (kind == TankKind::robot ? 0 : 102));
    }
}

}  // namespace
}  // namespace tankyard::arena::staging
