// Leaves that react to an enemy's shot, which shows as a drop in its energy.
#pragma once

#include <tankyard/bt/detail/event_log.hpp>
#include <tankyard/bt/moves.hpp>

namespace tankyard::bt {
namespace detail {

inline constexpr double usual_dodge_distance = 60;
inline constexpr double usual_dodge_reverse_chance = 0.5;

}  // namespace detail

/// A scan revealed an enemy's shot in the last `turns` turns, this one included.
inline NodePtr enemy_fired(const Input<int>& turns = detail::ByDefault<int>{1}) {
    return detail::part_leaf<detail::EventLog>(
        "EnemyFired", {{"turns", turns}}, [turns](TreeBot&, detail::EventLog& events) {
            return events.latest(detail::Event::enemy_fired).count > 0 &&
                   events.age(detail::Event::enemy_fired) < *turns;
        });
}

/// Waits side-on to the target, and on each of its shots drives about `distance` round it, turning back with
/// `reverse_chance`. The target's gun sees a still tank, and aims where it no longer is. Fails if there is no
/// target.
inline NodePtr dodge(const Input<double>& distance = detail::ByDefault<double>{detail::usual_dodge_distance},
                     const Input<double>& reverse_chance = detail::ByDefault<double>{
                         detail::usual_dodge_reverse_chance}) {
    const auto steer = [=, spin = Spin::clockwise, left = 0.0](TreeBot& bot, bool starting) mutable {
        const Enemy* enemy = bot.situation().target();
        if (!enemy) return Status::failure;
        left = starting ? 0 : left - std::fabs(bot.speed());
        if (enemy->shot()) {
            if (bot.random().chance(*reverse_chance)) spin = -spin;
            left = *distance;
        }
        const Vec2 threat = detail::danger(bot);
        const Angle across = (bot.position() - threat).heading() + 90_deg * sign_of(spin);
        const Angle way = wall_smoothed(bot.position(), across, spin, bot.field());
        drive(bot,
              short_of_walls(bot.motion(), go_along(bot.heading(), way, left > 0 ? left : 0), bot.field()));
        return Status::running;
    };
    return detail::driving("Dodge", {{"distance", distance}, {"reverse_chance", reverse_chance}}, steer);
}

}  // namespace tankyard::bt
