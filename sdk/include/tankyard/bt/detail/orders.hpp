#pragma once

#include <tankyard/detail/link.hpp>

namespace tankyard::bt::detail {

/// Puts back each order of `earlier` over whatever has replaced it in `orders`.
inline void give_again(const TankyardOrders& earlier, TankyardOrders& orders) {
    const auto restore = [&](uint32_t order, auto... fields) {
        if ((earlier.given & order) != 0) ((orders.*fields = earlier.*fields), ...);
    };
    restore(TANKYARD_ORDER_DISTANCE, &TankyardOrders::distance);
    restore(TANKYARD_ORDER_BODY_TURN, &TankyardOrders::body_turn);
    restore(TANKYARD_ORDER_GUN_TURN, &TankyardOrders::gun_turn);
    restore(TANKYARD_ORDER_RADAR_TURN, &TankyardOrders::radar_turn);
    restore(TANKYARD_ORDER_MAX_SPEED, &TankyardOrders::max_speed);
    restore(TANKYARD_ORDER_MAX_TURN_RATE, &TankyardOrders::max_turn_rate);
    restore(TANKYARD_ORDER_STEADY, &TankyardOrders::steady);
    restore(TANKYARD_ORDER_FIRE, &TankyardOrders::fire_power);
    restore(TANKYARD_ORDER_LAUNCH, &TankyardOrders::launch_target, &TankyardOrders::guidance,
            &TankyardOrders::guidance_gain);
    orders.given |= earlier.given;
}

/// Runs `hook` as if it had come before the orders that this turn has given so far.
template <class Hook>
void keeping_orders(tankyard::detail::Link& link, Hook hook) {
    const TankyardOrders earlier = link.orders;
    const auto shot = link.pending_shot;
    hook();
    give_again(earlier, link.orders);
    if ((earlier.given & TANKYARD_ORDER_GUN_TURN) != 0) link.pending_shot = shot;
}

}  // namespace tankyard::bt::detail
