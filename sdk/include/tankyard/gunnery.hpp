// The aims of targeting.hpp as orders. Give the body's orders first: the shot leaves from where they lead.
#pragma once

#include <tankyard/tank.hpp>
#include <tankyard/targeting.hpp>

namespace tankyard {

/// The soonest shot that can still be aimed. The gun turns in this turn, and fires in the next.
inline Shot next_shot(const Tank& tank, double power) {
    return {predicted(tank.motion(), tank.field(), 1).position, power, 1};
}

/// Aims at where `target` is, and fires when the gun is there. Call it on each turn, after the body's orders.
inline Order shoot_head_on(Tank& tank, const Mover& target, double power) {
    const Mover next = predicted(target, tank.field(), 1);
    return tank.aim_and_fire(head_on_aim(next_shot(tank, power), next).direction, power);
}

/// Aims at where `target` will be if it holds its speed and turn rate, and fires when the gun is there. Call
/// it on each turn, after the body's orders.
inline Order shoot_circular(Tank& tank, const Mover& target, double power) {
    return tank.aim_and_fire(circular_aim(next_shot(tank, power), target, tank.field()).direction, power);
}

/// Aims at where `target` will be if it drives straight on, and fires when the gun is there. Call it on each
/// turn, after the body's orders.
inline Order shoot_linear(Tank& tank, const Mover& target, double power) {
    return shoot_circular(tank, {target.position, target.heading, target.speed}, power);
}

}  // namespace tankyard
