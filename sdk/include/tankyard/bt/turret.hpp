// Ready-made actions for the radar and the gun. Each gives its orders and finishes in the same turn, so put
// them in a reactive sequence before the leaf that drives.
#pragma once

#include <tankyard/bt/actions.hpp>
#include <tankyard/bt/tree_bot.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

namespace tankyard::bt {
namespace detail {

inline Angle aim_direction(const Tank& tank, const Enemy& enemy, AimMethod method, double power) {
    Mover target = enemy.mover();
    const Shot shot = next_shot(tank, power);
    if (method == AimMethod::head_on) return head_on_aim(shot, predicted(target, tank.field(), 1)).direction;
    if (method == AimMethod::linear) target.turn_rate = {};
    return circular_aim(shot, target, tank.field()).direction;
}

}  // namespace detail

/// Searches, locks on to a lone enemy, and in a melee keeps them all in sight. Always succeeds.
inline NodePtr sweep() {
    return detail::leaf("Sweep", [](TreeBot& bot) { sweep_radar(bot, bot.situation().enemies()); });
}

/// Holds the radar on the target, and searches when it slips. Fails if there is no target.
inline NodePtr lock() {
    return detail::leaf("Lock", [](TreeBot& bot) {
        const Enemy* enemy = bot.situation().target();
        if (enemy && enemy->age() == 0) lock_radar(bot, enemy->latest());
        search_with_radar(bot);
        return enemy != nullptr;
    });
}

/// Turns the gun to where a shot would meet the target. Fails if there is no target.
inline NodePtr aim(Input<AimMethod> method = AimMethod::circular) {
    return detail::leaf("Aim", [method = std::move(method)](TreeBot& bot) {
        const Enemy* enemy = bot.situation().target();
        if (!enemy) return false;
        detail::GunPlan& plan = detail::gun_plan(bot);
        plan.method = *method;
        bot.steady_gun();
        bot.turn_gun_to(detail::aim_direction(bot, *enemy, *method, plan.power));
        return true;
    });
}

/// After an aim() in the same turn, fires as soon as the gun is there; otherwise fires where the gun points.
/// It never spends the tank's last energy. Always succeeds, even if the gun is hot.
inline NodePtr fire(Input<double> power = detail::GunPlan{}.power) {
    return detail::leaf("Fire", [power = std::move(power)](TreeBot& bot) {
        detail::GunPlan& plan = detail::gun_plan(bot);
        const double spare = bot.energy() - rules::min_power;
        if (spare < rules::min_power) return;
        plan.power = rules::clamp_power(*power < spare ? *power : spare);
        if (plan.method) {
            const Enemy& enemy = *bot.situation().target();
            bot.aim_and_fire(detail::aim_direction(bot, enemy, *plan.method, plan.power), plan.power);
        } else {
            bot.fire(plan.power);
        }
    });
}

/// Sends a missile at the target; a `gain` of 0 is the law's default. Fails unless the rules are the guided
/// ones, the gun is cool and the target was scanned in this turn.
inline NodePtr launch(Input<Guidance> law = Guidance::proportional, Input<double> gain = 0.0) {
    return detail::leaf("Launch", [law = std::move(law), gain = std::move(gain)](TreeBot& bot) {
        const Enemy* enemy = bot.situation().target();
        if (!bot.has_missiles() || !bot.can_fire() || !enemy || enemy->age() != 0) return false;
        bot.launch(enemy->id(), *law, *gain);
        return true;
    });
}

}  // namespace tankyard::bt
