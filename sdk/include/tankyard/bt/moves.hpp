// Ready-made actions for the body. They run for many turns, and stop the tank when they end or are halted.
#pragma once

#include <tankyard/bt/actions.hpp>
#include <tankyard/bt/tree_bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/missile_escape.hpp>

namespace tankyard::bt {
namespace detail {

[[gnu::noinline]] inline void stop_unless_ordered(Context& context) {
    keeping_orders(*context.link, [&] { context.bot->stop(); });
}

/// `steer(bot, starting)` gives one turn's orders, and the status.
template <class Steer>
class Drive final : public Node {
public:
    Drive(const char* type, Steer&& steer) : Node(type), steer_(std::move(steer)) {}

private:
    Status on_tick(Context& context) override {
        const Status status = steer_(bot_of(context), !running());
        if (status != Status::running && running()) stop_unless_ordered(context);
        return status;
    }
    void on_halt(Context& context) override { context.bot->stop(); }

    Steer steer_;
};

template <class Steer>
NodePtr driving(const char* type, std::initializer_list<ShownPort> ports, Steer steer) {
    return showing(ports, new Drive<Steer>(type, std::move(steer)));
}

[[gnu::noinline]] inline Spin random_spin(Tank& tank) {
    return tank.random().chance(0.5) ? Spin::clockwise : Spin::anticlockwise;
}

/// Where the target should be; the middle of the field if there is none.
[[gnu::noinline]] inline Vec2 danger(const TreeBot& bot) {
    const Enemy* enemy = bot.situation().target();
    return enemy ? enemy->mover().position : bot.field().centre();
}

inline constexpr double usual_radius = 250;
inline constexpr double usual_reverse_chance = 0.03;
inline constexpr double usual_patrol_margin = 100;

}  // namespace detail

/// Drives at the target, and succeeds within `distance` of it. Fails if there is no target.
inline NodePtr chase(const Input<double>& distance) {
    return detail::driving("Chase", {{"distance", distance}}, [distance](TreeBot& bot, bool) {
        if (!bot.situation().target()) return Status::failure;
        const Vec2 goal = detail::danger(bot);
        if (bot.distance_to(goal) <= *distance) return Status::success;
        drive_to(bot, goal);
        return Status::running;
    });
}

/// Drives into the target, leading it, and keeps on pushing. Fails if there is no target.
inline NodePtr ram() {
    return detail::driving("Ram", {}, [](TreeBot& bot, bool) {
        const Enemy* enemy = bot.situation().target();
        if (!enemy) return Status::failure;
        const Mover target = enemy->mover();
        const auto time = intercept_time(bot.position(), rules::max_speed, target.position, target.velocity(),
                                         rules::tank_size);
        const Vec2 meeting = bot.field().clamp(target.position + target.velocity() * time.value_or(0));
        drive_along(bot, bot.direction_to(meeting));
        return Status::running;
    });
}

/// Circles the target: clockwise if `direction` is positive, and anticlockwise if negative. With 0 it picks a
/// way, and turns back with `reverse_chance` on each turn. Fails if there is no target.
inline NodePtr orbit(
    const Input<double>& radius = detail::ByDefault<double>{detail::usual_radius},
    const Input<double>& reverse_chance = detail::ByDefault<double>{detail::usual_reverse_chance},
    const Input<double>& direction = detail::zero_by_default) {
    const auto steer = [=, spin = Spin::clockwise](TreeBot& bot, bool starting) mutable {
        if (!bot.situation().target()) return Status::failure;
        if (*direction != 0) {
            spin = *direction > 0 ? Spin::clockwise : Spin::anticlockwise;
        } else {
            if (starting) spin = detail::random_spin(bot);
            if (bot.random().chance(*reverse_chance)) spin = -spin;
        }
        drive_around(bot, detail::danger(bot), *radius, spin);
        return Status::running;
    };
    return detail::driving(
        "Orbit", {{"radius", radius}, {"reverse_chance", reverse_chance}, {"direction", direction}}, steer);
}

/// Runs from the target, or along the walls if there is none. Never finishes.
inline NodePtr flee() {
    return detail::driving("Flee", {}, [](TreeBot& bot, bool) {
        drive_away(bot, detail::danger(bot));
        return Status::running;
    });
}

/// Breaks to one side, across the target's line of fire and away from it. Never finishes.
inline NodePtr evade() {
    return detail::driving("Evade", {}, [spin = Spin::clockwise](TreeBot& bot, bool starting) mutable {
        if (starting) spin = detail::random_spin(bot);
        const Vec2 threat = detail::danger(bot);
        drive_around(bot, threat, 1.25 * bot.distance_to(threat), spin);
        return Status::running;
    });
}

/// Crosses an incoming missile's path, and breaks when that makes it miss. It takes the radar, to keep the
/// missile in sight. Fails if there is none.
inline NodePtr evade_missile() {
    return detail::driving("EvadeMissile", {}, [](TreeBot& bot, bool /*starting*/) {
        const auto missile = bot.situation().missile();
        if (!missile) return Status::failure;
        bot.turn_radar_to(bot.direction_to(missile->position + missile->velocity()));
        bot.rescan();
        drive(bot, missile_escape(bot.motion(), *missile, bot.field()));
        return Status::running;
    });
}

/// Goes clockwise from corner to corner, `margin` from the walls. Never finishes.
inline NodePtr patrol(const Input<double>& margin = detail::ByDefault<double>{detail::usual_patrol_margin}) {
    return detail::driving(
        "Patrol", {{"margin", margin}}, [margin, next = 0](TreeBot& bot, bool starting) mutable {
            const Field field = bot.field();
            const auto corner = [&](int index) {
                const Vec2 wall{index < 2 ? field.width : 0, index == 0 || index == 3 ? field.height : 0};
                return field.clamp(field.clamp(wall, *margin));
            };
            if (starting) next = static_cast<int>((bot.position() - field.centre()).heading() / 90_deg) % 4;
            if (bot.distance_to(corner(next)) < rules::tank_size) next = (next + 1) % 4;
            drive_to(bot, corner(next));
            return Status::running;
        });
}

/// Succeeds on reaching `point`, or as near to it as the walls allow.
inline NodePtr move_to(const Input<Vec2>& point) {
    return detail::driving("MoveTo", {{"point", point}}, [point](TreeBot& bot, bool) {
        const Vec2 goal = bot.field().clamp(*point);
        if (bot.distance_to(goal) < 1) return Status::success;
        drive_to(bot, goal);
        return Status::running;
    });
}

}  // namespace tankyard::bt
