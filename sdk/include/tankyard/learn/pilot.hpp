// Observations out and actions in, for one tank. The Python environment runs this very code, so a bot that
// chooses the same actions plays the same battle.
#pragma once

#include <tankyard/learn/controls.hpp>
#include <tankyard/learn/observation.hpp>
#include <tankyard/targeting.hpp>

namespace tankyard::learn {

/// Each turn: see(); if is_due(), observe() and act(); then give_orders().
class Pilot {
public:
    /// Throws std::invalid_argument for controls out of range.
    Pilot(const TankyardSetup& setup, const Controls& controls)
        : controls_(controls), gun_cooling_(setup.gun_cooling), observer_(setup) {
        controls.check();
    }

    /// Takes in this turn's state and events.
    void see(const TankyardObservation& seen, detail::Records events) {
        if (seen.turn == 0) aim_.reset();
        observer_.see(seen, events);
    }

    /// Whether a new action is needed in this turn.
    bool is_due() const { return controls_.repeat == 1 || observer_.seen().turn % controls_.repeat == 0; }

    /// `out` has observation_size(controls.enemies) values.
    void observe(std::span<float> out) const { observer_.write(out); }

    /// `action` has controls.action_size() numbers. One that is out of range counts as the nearer end, and
    /// NaN as the lower.
    void act(std::span<const float> action) {
        observer_.forget_events();
        auto next = action.begin();
        // A single discrete action has a digit for each control, the first of them the least significant.
        int digits = controls_.actions == Actions::discrete
                         ? static_cast<int>(within(*next, 0, static_cast<float>(controls_.output_size() - 1)))
                         : 0;
        controls_.for_each([&](size_t index) {
            if (controls_.actions == Actions::continuous) {
                values_[index] = within(*next++, -1, 1);
                return;
            }
            const Control& control = all_controls[index];
            const auto top = static_cast<float>(control.levels - 1);
            const float level = controls_.actions == Actions::discrete
                                    ? static_cast<float>(digits % control.levels)
                                    : within(*next++, 0, top);
            digits /= control.levels;
            values_[index] = control.lowest + (1 - control.lowest) * level / top;
        });
    }

    /// The latest action, as this turn's orders.
    void give_orders(TankyardOrders& orders) {
        const auto [speed, turn, gun, fire, radar] = values_;
        orders.given |= TANKYARD_ORDER_DISTANCE | TANKYARD_ORDER_MAX_SPEED | TANKYARD_ORDER_BODY_TURN |
                        TANKYARD_ORDER_GUN_TURN | TANKYARD_ORDER_RADAR_TURN | TANKYARD_ORDER_STEADY |
                        TANKYARD_ORDER_SCAN;
        orders.steady =
            TANKYARD_STEADY_GUN_ON_BODY | TANKYARD_STEADY_RADAR_ON_GUN | TANKYARD_STEADY_RADAR_ON_BODY;
        orders.distance = std::copysign(1000.0, speed);
        orders.max_speed = std::fabs(speed) * rules::max_speed;
        orders.body_turn = (rules::max_body_turn * turn).radians();
        orders.radar_turn =
            (controls_.radar == Radar::manual ? rules::max_radar_turn * radar : radar_help()).radians();
        orders.fire_power = fire * rules::max_power;
        if (controls_.gun == Gun::manual) {
            orders.gun_turn = (rules::max_gun_turn * gun).radians();
        } else if (observer_.enemies().empty()) {
            orders.gun_turn = orders.fire_power = 0;
        } else if (controls_.gun == Gun::track) {
            orders.gun_turn = gun_turn_to(observer_.enemies().front().direction + 45_deg * gun);
        } else {
            shoot_at(observer_.enemies().front(), orders);
        }
        if (orders.fire_power > 0) orders.given |= TANKYARD_ORDER_FIRE;
    }

private:
    static float within(float value, float least, float most) {
        return std::min(most, std::max(least, value));
    }

    double gun_turn_to(Angle direction) const {
        return (direction - radians(observer_.seen().gun_heading)).as_bearing().radians();
    }

    /// Locks on to a lone enemy, and otherwise spins.
    Angle radar_help() const {
        const TankyardObservation& seen = observer_.seen();
        const auto enemies = observer_.enemies();
        if (seen.enemies_alive != 1 || enemies.empty() || enemies.front().turn != seen.turn)
            return rules::max_radar_turn;
        return (enemies.front().direction - radians(seen.radar_heading)).as_bearing();
    }

    /// A circular gun. It fires along the aim of the turn before, if the gun got there.
    void shoot_at(const Sighting& enemy, TankyardOrders& orders) {
        const TankyardObservation& seen = observer_.seen();
        const double power = std::min(enemy.distance < 200 ? 3.0 : 2.0, power_to_kill(enemy.energy));
        const bool is_aimed = aim_ && std::fabs(gun_turn_to(*aim_)) < detail::negligible;
        orders.fire_power = is_aimed && seen.energy > power ? power : 0;
        aim_.reset();
        // Aiming is the costly part, so until the gun is nearly cool it only follows the enemy.
        if (seen.gun_heat <= 3 * gun_cooling_) {
            const Vec2 next = observer_.position() + along(radians(seen.body_heading), seen.speed);
            const int delay = 1 + std::min(seen.turn - enemy.turn, 8);
            aim_ = circular_aim({next, power, delay}, enemy.mover, observer_.field()).direction;
        }
        orders.gun_turn = gun_turn_to(aim_.value_or(enemy.direction));
    }

    Controls controls_;
    double gun_cooling_;
    /// As in all_controls.
    std::array<float, all_controls.size()> values_{};
    std::optional<Angle> aim_;
    Observer observer_;
};

}  // namespace tankyard::learn
