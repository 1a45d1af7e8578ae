// Ready-made actions for the radar and the gun. Each gives its orders and finishes in the same turn, so put
// them in a reactive sequence before the leaf that drives.
#pragma once

#include <tankyard/bt/actions.hpp>
#include <tankyard/bt/tree_bot.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

namespace tankyard::bt {

/// `head_on`, `linear` or `circular`.
template <>
struct PortType<AimMethod> : EnumPort<AimMethod> {
    static constexpr std::string_view name = "AimMethod";
    static constexpr std::string_view words[] = {"head_on", "linear", "circular"};
};

/// `pursuit`, `lead` or `proportional`.
template <>
struct PortType<Guidance> : EnumPort<Guidance> {
    static constexpr std::string_view name = "Guidance";
    static constexpr std::string_view words[] = {"pursuit", "lead", "proportional"};
};

namespace detail {

/// There must be a target.
inline Angle aim_direction(TreeBot& tank, double power) {
    const AimMethod method = gun_plan(tank).method;
    Mover target = tank.situation().target()->mover();
    const Shot shot = next_shot(tank, power);
    if (method == AimMethod::head_on) return head_on_aim(shot, predicted(target, tank.field(), 1)).direction;
    if (method == AimMethod::linear) target.turn_rate = {};
    return circular_aim(shot, target, tank.field()).direction;
}

/// Turns the gun, and leaves word for Fire. False if there is no target.
inline bool aim_with(TreeBot& bot, Angle (*direction)(TreeBot& bot, double power)) {
    if (!bot.situation().target()) return false;
    GunPlan& plan = gun_plan(bot);
    plan.direction = direction;
    bot.steady_gun();
    bot.turn_gun_to(direction(bot, plan.power));
    return true;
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
inline NodePtr aim(const Input<AimMethod>& method = detail::ByDefault<AimMethod>{AimMethod::circular}) {
    return detail::leaf("Aim", {{"method", method}}, [method](TreeBot& bot) {
        detail::gun_plan(bot).method = *method;
        return detail::aim_with(bot, detail::aim_direction);
    });
}

/// After an aim() in the same turn, fires as soon as the gun is there; otherwise fires where the gun points.
/// It never spends the tank's last energy. Always succeeds, even if the gun is hot.
inline NodePtr fire(const Input<double>& power = detail::ByDefault<double>{detail::GunPlan{}.power}) {
    return detail::leaf("Fire", {{"power", power}}, [power](TreeBot& bot) {
        detail::GunPlan& plan = detail::gun_plan(bot);
        const double spare = bot.energy() - rules::min_power;
        if (spare < rules::min_power) return;
        plan.power = rules::clamp_power(*power < spare ? *power : spare);
        if (plan.direction) {
            bot.aim_and_fire(plan.direction(bot, plan.power), plan.power);
        } else {
            bot.fire(plan.power);
        }
    });
}

/// Sends a missile at the target; a `gain` of 0 is the law's default. Fails unless the rules are the guided
/// ones, the gun is cool and the target was scanned in this turn.
inline NodePtr launch(const Input<Guidance>& law = detail::ByDefault<Guidance>{Guidance::proportional},
                      const Input<double>& gain = detail::zero_by_default) {
    return detail::leaf("Launch", {{"law", law}, {"gain", gain}}, [law, gain](TreeBot& bot) {
        const Enemy* enemy = bot.situation().target();
        if (!bot.has_missiles() || !bot.can_fire() || !enemy || enemy->age() != 0) return false;
        bot.launch(enemy->id(), *law, *gain);
        return true;
    });
}

}  // namespace tankyard::bt
