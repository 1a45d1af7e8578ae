// Ready-made conditions. "The target" is Situation::target().
#pragma once

#include <tankyard/bt/actions.hpp>
#include <tankyard/bt/tree_bot.hpp>

namespace tankyard::bt {
namespace detail {

/// Succeeds while a measure is below a limit. Once it has, the limit is higher by a margin, so a measure that
/// wavers about the limit does not make the tree flicker.
class Below final : public Node {
public:
    using Measure = double (*)(TreeBot& bot);

    Below(const char* type, const Input<double>& limit, const Input<double>& margin, Measure measure)
        : Node(type), limit_(limit), margin_(margin), measure_(measure) {}

private:
    Status on_tick(Context& context) override {
        held_ = measure_(bot_of(context)) < *limit_ + (held_ ? *margin_ : 0);
        return held_ ? Status::success : Status::failure;
    }
    void on_reset() override { held_ = false; }

    Input<double> limit_;
    Input<double> margin_;
    Measure measure_;
    bool held_ = false;
};

[[gnu::cold]] inline NodePtr below(const char* type, const char* port, const Input<double>& limit,
                                   const Input<double>& margin, Below::Measure measure) {
    return showing({{port, limit}, {"margin", margin}}, new Below(type, limit, margin, measure));
}

inline constexpr double out_of_reach = std::numeric_limits<double>::infinity();

}  // namespace detail

/// A living enemy was scanned in the last `turns` turns, this one included.
inline NodePtr enemy_seen(const Input<int>& turns = detail::ByDefault<int>{sight_turns}) {
    return detail::leaf("EnemySeen", {{"turns", turns}}, [turns](TreeBot& bot) {
        for (const Enemy& enemy : bot.situation().enemies()) {
            if (enemy.age() < *turns) return true;
        }
        return false;
    });
}

/// The target is in sight and nearer than `distance`. Once true, it holds for `margin` further.
inline NodePtr enemy_within(const Input<double>& distance,
                            const Input<double>& margin = detail::zero_by_default) {
    return detail::below("EnemyWithin", "distance", distance, margin, [](TreeBot& bot) {
        const Enemy* enemy = bot.situation().target();
        return enemy && enemy->age() < sight_turns ? bot.distance_to(enemy->latest().position)
                                                   : detail::out_of_reach;
    });
}

/// The tank has less than `percent` of its starting energy. Once true, it holds for `margin` more.
inline NodePtr energy_below(const Input<double>& percent,
                            const Input<double>& margin = detail::zero_by_default) {
    return detail::below("EnergyBelow", "percent", percent, margin,
                         [](TreeBot& bot) { return bot.situation().energy_percent(); });
}

/// The tank's centre is nearer than `distance` to a wall. Once true, it holds for `margin` further.
inline NodePtr near_wall(const Input<double>& distance,
                         const Input<double>& margin = detail::zero_by_default) {
    return detail::below("NearWall", "distance", distance, margin,
                         [](TreeBot& bot) { return bot.field().wall_distance(bot.position()); });
}

/// One hit of at least `damage` landed in the last `turns` turns, this one included.
inline NodePtr recently_hit(const Input<int>& turns, const Input<double>& damage = detail::zero_by_default) {
    return detail::leaf("RecentlyHit", {{"turns", turns}, {"damage", damage}},
                        [turns, damage](TreeBot& bot) { return bot.situation().was_hit(*damage, *turns); });
}

/// The gun is cool, and the tank has energy to fire.
inline NodePtr gun_ready() {
    return detail::leaf("GunReady", [](TreeBot& bot) { return bot.can_fire(); });
}

/// The radar has lately seen a missile that is closing, and nearer than `distance`.
inline NodePtr missile_incoming(const Input<double>& distance) {
    return detail::leaf("MissileIncoming", {{"distance", distance}}, [distance](TreeBot& bot) {
        const auto missile = bot.situation().missile();
        return missile && bot.distance_to(missile->position) < *distance;
    });
}

}  // namespace tankyard::bt
