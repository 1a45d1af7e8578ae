// The latest event of each kind, and how many there have been, for scripts and leaves to ask about.
#pragma once

#include <tankyard/bt/detail/shared_part.hpp>

namespace tankyard::bt::detail {

/// The age of an event that has not happened, and the distance of a target that is not known.
inline constexpr double very_far = 1'000'000;

/// Named after a Bot's handlers, but for enemy_fired.
enum class Event {
    hit_by_bullet,
    hit_wall,
    hit_tank,
    fired,
    bullet_hit,
    bullet_missed,
    enemy_fired,
    tank_death
};
inline constexpr std::string_view event_names[] = {"hit_by_bullet", "hit_wall",   "hit_tank",
                                                   "fired",         "bullet_hit", "bullet_missed",
                                                   "enemy_fired",   "tank_death"};

class EventLog final : public SharedPart {
public:
    struct Latest {
        /// In this round, and in the whole battle.
        int count = 0;
        int total = 0;
        int turn = 0;
        double power = 0;
        double damage = 0;
        /// From the body's heading when it happened.
        Angle bearing{};
    };

    using SharedPart::SharedPart;

    const Latest& latest(Event event) const { return latest_[static_cast<size_t>(event)]; }

    /// Turns since the latest in this round.
    double age(Event event) const {
        return latest(event).count > 0 ? bot_.turn_number() - latest(event).turn : very_far;
    }

private:
    void listen(const tankyard::detail::Link& link) override {
        for (const TankyardRecord& record : link.events) take(record);
        for (const Enemy& enemy : bot_.situation().enemies()) {
            if (const auto shot = enemy.shot())
                note(Event::enemy_fired, bot_.bearing_to(shot->origin), shot->power,
                     rules::bullet_damage(shot->power));
        }
    }

    void take(const TankyardRecord& record) {
        using tankyard::detail::record_as;
        switch (tankyard::detail::event_kind(record)) {
            case TANKYARD_EVENT_ROUND_STARTED:
                for (Latest& one : latest_) one = {.total = one.total};
                return;
            case TANKYARD_EVENT_HIT_BY_BULLET: {
                const auto& hit = record_as<TankyardBulletEvent>(record);
                return note(Event::hit_by_bullet, radians(hit.bearing), hit.bullet.power, hit.damage);
            }
            case TANKYARD_EVENT_HIT_WALL:
                return note(Event::hit_wall, radians(record_as<TankyardHitWallEvent>(record).bearing));
            case TANKYARD_EVENT_HIT_TANK:
                return note(Event::hit_tank, radians(record_as<TankyardHitTankEvent>(record).bearing));
            case TANKYARD_EVENT_FIRED: return note_own_shot(Event::fired, record);
            case TANKYARD_EVENT_BULLET_HIT: return note_own_shot(Event::bullet_hit, record);
            case TANKYARD_EVENT_BULLET_MISSED: return note_own_shot(Event::bullet_missed, record);
            case TANKYARD_EVENT_TANK_DIED: return note(Event::tank_death, {});
            case TANKYARD_EVENT_BULLET_HIT_BULLET:
            case TANKYARD_EVENT_SCAN:
            case TANKYARD_EVENT_MISSILE_SCAN:
            case TANKYARD_EVENT_MESSAGE:
            case TANKYARD_EVENT_DIED:
            case TANKYARD_EVENT_ROUND_ENDED:
            case TANKYARD_EVENT_BATTLE_ENDED: return;
        }
    }

    void note_own_shot(Event event, const TankyardRecord& record) {
        const auto& shot = tankyard::detail::record_as<TankyardBulletEvent>(record);
        note(event, {}, shot.bullet.power, shot.damage);
    }

    void note(Event event, Angle bearing, double power = 0, double damage = 0) {
        Latest& one = latest_[static_cast<size_t>(event)];
        one = {one.count + 1, one.total + 1, bot_.turn_number(), power, damage, bearing};
    }

    Latest latest_[std::size(event_names)];
};

}  // namespace tankyard::bt::detail
