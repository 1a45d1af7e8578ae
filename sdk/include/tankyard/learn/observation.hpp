// What a tank has sensed, as a fixed number of values from -1 to 1. docs/python.md explains each.
#pragma once

#include <tankyard/detail/records.hpp>
#include <tankyard/detail/rough_trig.hpp>
#include <tankyard/mover.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace tankyard::learn {

inline constexpr std::array own_features{"alive",
                                         "x",
                                         "y",
                                         "heading_sin",
                                         "heading_cos",
                                         "speed",
                                         "energy",
                                         "gun_heat",
                                         "gun_bearing",
                                         "radar_bearing",
                                         "room_ahead",
                                         "room_right",
                                         "room_behind",
                                         "room_left",
                                         "hit_wall",
                                         "hit_tank",
                                         "damage_taken",
                                         "damage_dealt",
                                         "enemies_alive",
                                         "missile_nearness",
                                         "missile_sin",
                                         "missile_cos"};

inline constexpr std::array enemy_features{
    "known",  "age",           "distance",      "bearing_sin", "bearing_cos", "gun_error", "radar_error",
    "energy", "lateral_speed", "closing_speed", "turn_rate",   "shot_power",  "shot_age"};

/// The tank's own features, then those of each enemy.
constexpr size_t observation_size(int enemies) {
    return own_features.size() + static_cast<size_t>(enemies) * enemy_features.size();
}

/// An enemy, as it was when it was last scanned.
struct Sighting {
    int tank = 0;
    int turn = 0;
    Mover mover{};
    double energy = 0;
    /// Its last loss of energy that could have been a shot.
    double shot_power = 0;
    int shot_turn = -rules::turn_limit;
    /// From where this tank is now.
    double distance = 0;
    Angle direction{};
};

/// Remembers what a tank senses over a round. It reads only what the arena tells any bot.
class Observer {
public:
    /// For the tank that `setup` was sent to.
    explicit Observer(const TankyardSetup& setup)
        : field_{setup.field_width, setup.field_height}, other_tanks_(setup.tank_count - 1) {}

    /// Call it on every turn.
    void see(const TankyardObservation& seen, detail::Records events) {
        seen_ = seen;
        if (seen.turn == 0) {
            enemies_.clear();
            forget_events();
        }
        for (const TankyardRecord& event : events) note(event);
        for (Sighting& enemy : enemies_) {
            enemy.distance = distance(position(), enemy.mover.position);
            enemy.direction = radians(detail::rough_heading(enemy.mover.position - position()));
        }
        if (enemies_.size() > 1)
            std::ranges::sort(enemies_, {},
                              [](const Sighting& it) { return std::pair(it.distance, it.tank); });
    }

    /// Hits and missiles count in each observation until this is called.
    void forget_events() { events_ = {}; }

    /// The tank's own state, as last seen.
    const TankyardObservation& seen() const { return seen_; }
    /// The tank's centre.
    Vec2 position() const { return {seen_.x, seen_.y}; }
    /// The size of the battlefield.
    Field field() const { return field_; }
    /// Those that it has scanned and that still live, the nearest first.
    std::span<const Sighting> enemies() const { return enemies_; }

    /// `out` has observation_size() values, for any number of enemies.
    void write(std::span<float> out) const {
        const Vec2 ahead = detail::roughly_along(seen_.body_heading);
        float* next = put(out.data(), own_values(ahead));
        float* const end = out.data() + out.size();
        for (auto enemy = enemies_.begin(); enemy != enemies_.end() && next != end; ++enemy)
            next = put(next, values_of(*enemy, ahead));
        if (next != end) std::fill(next, end, 0.0F);
    }

private:
    struct Events {
        double hit_wall = 0;
        double hit_tank = 0;
        double damage_taken = 0;
        double damage_dealt = 0;
        double missile_nearness = 0;
        Vec2 toward_missile{};
    };

    template <size_t count>
    static float* put(float* out, const std::array<double, count>& values) {
        // Cuts to [-1, 1] with no branch.
#pragma GCC unroll 32
        for (const double value : values)
            *out++ = static_cast<float>((std::fabs(value + 1) - std::fabs(value - 1)) / 2);
        return out;
    }

    std::array<double, own_features.size()> own_values(Vec2 ahead) const {
        const std::array<double, 4> room = room_around(ahead);
        return {(seen_.state & TANKYARD_STATE_ALIVE) != 0 ? 1.0 : 0.0,
                2 * seen_.x / field_.width - 1,
                2 * seen_.y / field_.height - 1,
                ahead.x,
                ahead.y,
                seen_.speed / rules::max_speed,
                seen_.energy * (1 / 200.0),
                seen_.gun_heat / 2,
                detail::half_turns(seen_.gun_heading - seen_.body_heading),
                detail::half_turns(seen_.radar_heading - seen_.body_heading),
                room[0],
                room[1],
                room[2],
                room[3],
                events_.hit_wall,
                events_.hit_tank,
                events_.damage_taken / 16,
                events_.damage_dealt / 16,
                static_cast<double>(seen_.enemies_alive) / other_tanks_,
                events_.missile_nearness,
                cross(events_.toward_missile, ahead),
                dot(events_.toward_missile, ahead)};
    }

    /// How far the tank could drive ahead, to the right, behind and to the left, in 400s.
    std::array<double, 4> room_around(Vec2 ahead) const {
        const Vec2 half = field_.centre() - Vec2{rules::tank_half_size, rules::tank_half_size};
        const Vec2 place = position() - field_.centre();
        const Vec2 sign{std::copysign(1.0, ahead.x), std::copysign(1.0, ahead.y)};
        const Vec2 stretch{1 / (400 * std::fabs(ahead.x) + 1e-6), 1 / (400 * std::fabs(ahead.y) + 1e-6)};
        const auto room = [&](Vec2 way, Vec2 scale) {
            return std::min((half.x - way.x * place.x) * scale.x, (half.y - way.y * place.y) * scale.y);
        };
        const Vec2 right{sign.y, -sign.x};
        const Vec2 across{stretch.y, stretch.x};
        return {room(sign, stretch), room(right, across), room(-sign, stretch), room(-right, across)};
    }

    std::array<double, enemy_features.size()> values_of(const Sighting& enemy, Vec2 ahead) const {
        const Vec2 toward = (enemy.mover.position - position()) * (1 / (enemy.distance + 1e-9));
        const Vec2 velocity =
            detail::roughly_along(enemy.mover.heading.radians()) * (enemy.mover.speed / rules::max_speed);
        return {1,
                (seen_.turn - enemy.turn) / 16.0,
                enemy.distance * (1 / rules::radar_range),
                cross(toward, ahead),
                dot(toward, ahead),
                4 * detail::half_turns(enemy.direction.radians() - seen_.gun_heading),
                4 * detail::half_turns(enemy.direction.radians() - seen_.radar_heading),
                enemy.energy * (1 / 200.0),
                cross(velocity, toward),
                -dot(velocity, toward),
                enemy.mover.turn_rate.radians() * (1 / rules::max_body_turn.radians()),
                enemy.shot_power * (1 / rules::max_power),
                (seen_.turn - enemy.shot_turn) / 32.0};
    }

    Sighting* find(int tank) {
        const auto found = std::ranges::find(enemies_, tank, &Sighting::tank);
        return found == enemies_.end() ? nullptr : &*found;
    }

    void note(const TankyardRecord& event) {
        using detail::record_as;
        if (event.kind == TANKYARD_EVENT_SCAN) {
            note_scan(record_as<TankyardScanEvent>(event));
        } else if (event.kind == TANKYARD_EVENT_HIT_WALL) {
            events_.hit_wall = 1;
        } else if (event.kind == TANKYARD_EVENT_HIT_TANK) {
            const auto& hit = record_as<TankyardHitTankEvent>(event);
            events_.hit_tank = 1;
            if (Sighting* enemy = find(hit.tank)) enemy->energy = hit.energy;
        } else if (event.kind == TANKYARD_EVENT_BULLET_HIT) {
            const auto& hit = record_as<TankyardBulletEvent>(event);
            events_.damage_dealt += hit.damage;
            if (Sighting* enemy = find(hit.victim)) enemy->energy = std::max(0.0, enemy->energy - hit.damage);
        } else if (event.kind == TANKYARD_EVENT_HIT_BY_BULLET) {
            const auto& hit = record_as<TankyardBulletEvent>(event);
            events_.damage_taken += hit.damage;
            if (Sighting* enemy = find(hit.bullet.owner))
                enemy->energy += rules::bullet_reward(hit.bullet.power);
        } else if (event.kind == TANKYARD_EVENT_MISSILE_SCAN) {
            const auto& scan = record_as<TankyardMissileScanEvent>(event);
            const double nearness = 1 - scan.distance / rules::radar_range;
            if (nearness <= events_.missile_nearness) return;
            events_.missile_nearness = nearness;
            events_.toward_missile = detail::roughly_along(seen_.body_heading + scan.bearing);
        } else if (event.kind == TANKYARD_EVENT_TANK_DIED) {
            const int dead = record_as<TankyardTankDiedEvent>(event).tank;
            std::erase_if(enemies_, [dead](const Sighting& enemy) { return enemy.tank == dead; });
        }
    }

    void note_scan(const TankyardScanEvent& scan) {
        if (scan.teammate != 0) return;
        Sighting* enemy = find(scan.tank);
        Angle turn_rate;
        if (!enemy) {
            enemy = &enemies_.emplace_back(Sighting{.tank = scan.tank});
        } else if (const int turns = seen_.turn - enemy->turn; turns > 0) {
            turn_rate = 180_deg * detail::half_turns(scan.heading - enemy->mover.heading.radians()) / turns;
            if (const double loss = enemy->energy - scan.energy; loss > 0.0999 && loss < 3.0001) {
                enemy->shot_power = loss;
                enemy->shot_turn = seen_.turn;
            }
        }
        enemy->turn = seen_.turn;
        enemy->mover = {{scan.x, scan.y}, radians(scan.heading), scan.speed, turn_rate};
        enemy->energy = scan.energy;
    }

    Field field_;
    int other_tanks_;
    TankyardObservation seen_{};
    Events events_;
    std::vector<Sighting> enemies_;
};

}  // namespace tankyard::learn
