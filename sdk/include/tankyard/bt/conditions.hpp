// Ready-made conditions. "The target" is Situation::target().
#pragma once

#include <tankyard/bt/actions.hpp>
#include <tankyard/bt/tree_bot.hpp>

namespace tankyard::bt {
namespace detail {

/// Succeeds while a measure is below a limit. Once it has, the limit is higher by a margin, so a measure that
/// wavers about the limit does not make the tree flicker.
template <class Measure>
class Below final : public Node {
public:
    Below(const char* type, Input<double> limit, Input<double> margin, Measure measure)
        : Node(type), limit_(std::move(limit)), margin_(std::move(margin)), measure_(std::move(measure)) {}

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

template <class Measure>
NodePtr below(const char* type, Input<double> limit, Input<double> margin, Measure measure) {
    return NodePtr(new Below<Measure>(type, std::move(limit), std::move(margin), std::move(measure)));
}

inline constexpr double out_of_reach = std::numeric_limits<double>::infinity();

}  // namespace detail

/// A living enemy was scanned in the last `turns` turns, this one included.
inline NodePtr enemy_seen(Input<int> turns = sight_turns) {
    return detail::leaf("EnemySeen", [turns = std::move(turns)](TreeBot& bot) {
        for (const Enemy& enemy : bot.situation().enemies()) {
            if (enemy.age() < *turns) return true;
        }
        return false;
    });
}

/// The target is in sight and nearer than `distance`. Once true, it holds for `margin` further.
inline NodePtr enemy_within(Input<double> distance, Input<double> margin = 0.0) {
    return detail::below("EnemyWithin", std::move(distance), std::move(margin), [](TreeBot& bot) {
        const Enemy* enemy = bot.situation().target();
        return enemy && enemy->age() < sight_turns ? bot.distance_to(enemy->latest().position)
                                                   : detail::out_of_reach;
    });
}

/// The tank has less than `percent` of its starting energy. Once true, it holds for `margin` more.
inline NodePtr energy_below(Input<double> percent, Input<double> margin = 0.0) {
    return detail::below("EnergyBelow", std::move(percent), std::move(margin),
                         [](TreeBot& bot) { return bot.situation().energy_percent(); });
}

/// The tank's centre is nearer than `distance` to a wall. Once true, it holds for `margin` further.
inline NodePtr near_wall(Input<double> distance, Input<double> margin = 0.0) {
    return detail::below("NearWall", std::move(distance), std::move(margin),
                         [](TreeBot& bot) { return bot.field().wall_distance(bot.position()); });
}

/// One hit of at least `damage` landed in the last `turns` turns, this one included.
inline NodePtr recently_hit(Input<int> turns, Input<double> damage = 0.0) {
    return detail::leaf("RecentlyHit", [turns = std::move(turns), damage = std::move(damage)](TreeBot& bot) {
        return bot.situation().was_hit(*damage, *turns);
    });
}

inline NodePtr gun_ready() {
    return detail::leaf("GunReady", [](TreeBot& bot) { return bot.can_fire(); });
}

/// The radar has lately seen a missile that is closing, and nearer than `distance`.
inline NodePtr missile_incoming(Input<double> distance) {
    return detail::leaf("MissileIncoming", [distance = std::move(distance)](TreeBot& bot) {
        const auto missile = bot.situation().missile();
        return missile && bot.distance_to(missile->position) < *distance;
    });
}

}  // namespace tankyard::bt
