// Phase 1: guns fire.
#include <utility>

#include "core/referee/round.hpp"

namespace tankyard::arena {

void Round::fire_guns() {
    for (size_t seat = 0; seat < tanks_.size(); ++seat) {
        Tank& tank = tanks_[seat];
        const std::optional<double> ordered = std::exchange(internals_[seat].fire_power, std::nullopt);
        const std::optional<Homing> launch = std::exchange(internals_[seat].launch, std::nullopt);
        if (!tank.alive || tank.gun_heat > 0 || tank.energy <= 0) continue;
        if (launch) {
            launch_missile(seat, *launch);
        } else if (ordered) {
            const double power = std::min(rules::clamp_power(*ordered), tank.energy);
            lose_energy(tank, power);
            tank.gun_heat += rules::gun_heat(power);
            shoot(seat, power, rules::bullet_speed(power), std::nullopt);
        }
    }
}

void Round::shoot(size_t seat, double power, double speed, std::optional<Homing> homing) {
    Tank& tank = tanks_[seat];
    stats_[seat].energy_spent += power;
    Bullet& bullet = bullets_.emplace_back();
    bullet.id = ++tank.shots;
    bullet.owner = seat;
    bullet.missile = homing.has_value();
    bullet.homing = homing.value_or(Homing{});
    bullet.position = bullet.previous = tank.motion.position;
    bullet.heading = tank.gun_heading;
    bullet.velocity = along(bullet.heading, speed);
    bullet.power = power;

    TankyardBulletEvent& fired = tell(tank, TANKYARD_EVENT_FIRED, &Event::bullet);
    fired.bullet = record_of(bullet);
    fired.victim = -1;
}

}  // namespace tankyard::arena
