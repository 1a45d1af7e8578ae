#include "window/playback/driver.hpp"

namespace tankyard::arena::window {

TankyardOrders orders_for(const Controls& controls, const Tank& tank) {
    TankyardOrders orders{};
    orders.size = sizeof orders;
    orders.given =
        TANKYARD_ORDER_DISTANCE | TANKYARD_ORDER_BODY_TURN | TANKYARD_ORDER_STEADY | TANKYARD_ORDER_SCAN;
    orders.distance = controls.throttle * 100.0;
    orders.body_turn = (rules::max_body_turn * controls.steering).radians();
    orders.steady =
        TANKYARD_STEADY_GUN_ON_BODY | TANKYARD_STEADY_RADAR_ON_GUN | TANKYARD_STEADY_RADAR_ON_BODY;
    orders.fire_power = controls.power;
    if (controls.fire) orders.given |= TANKYARD_ORDER_FIRE;
    if (controls.aim) {
        const Angle heading = (*controls.aim - tank.motion.position).heading();
        const Angle radar_error = (heading - tank.radar_heading).as_bearing();
        orders.given |= TANKYARD_ORDER_GUN_TURN | TANKYARD_ORDER_RADAR_TURN;
        orders.gun_turn = (heading - tank.gun_heading).as_bearing().radians();
        // Swinging past the aim gives the beam some width.
        orders.radar_turn = (radar_error + (radar_error < Angle{} ? -10_deg : 10_deg)).radians();
    }
    for (const Event& event : tank.events) {
        if (!controls.launch || event.record.kind != TANKYARD_EVENT_SCAN || event.scan.teammate) continue;
        orders.given |= TANKYARD_ORDER_LAUNCH;
        orders.launch_target = event.scan.tank;
        orders.guidance = TANKYARD_GUIDANCE_PROPORTIONAL;
        break;
    }
    return orders;
}

}  // namespace tankyard::arena::window
