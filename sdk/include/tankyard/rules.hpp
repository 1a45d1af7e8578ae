// The game's numbers, shared by bots and the referee. docs/rules.md says how they apply.
#pragma once

#include <tankyard/angle.hpp>

namespace tankyard::rules {

/// A tank is a square that never rotates.
inline constexpr double tank_size = 36;
inline constexpr double tank_half_size = tank_size / 2;

/// At the start of each round.
inline constexpr double start_energy = 100;
inline constexpr double leader_extra_energy = 100;
inline constexpr double droid_extra_energy = 20;
inline constexpr double leader_death_damage = 30;
inline constexpr double start_gun_heat = 3;

/// In units a turn, forwards or backwards.
inline constexpr double max_speed = 8;
/// The speed gained in a turn.
inline constexpr double acceleration = 1;
/// The speed lost in a turn.
inline constexpr double braking = 2;

/// In one turn, at rest; see body_turn_rate().
inline constexpr Angle max_body_turn = 10_deg;
/// In one turn.
inline constexpr Angle max_gun_turn = 20_deg;
/// In one turn.
inline constexpr Angle max_radar_turn = 45_deg;
inline constexpr double radar_range = 1200;

inline constexpr double min_power = 0.1;
inline constexpr double max_power = 3;
/// A bullet ends this near to a wall.
inline constexpr double bullet_radius = 3;

/// What each of the two tanks loses in a ram.
inline constexpr double ram_damage = 0.6;
/// Energy below this becomes zero.
inline constexpr double least_energy = 0.01;
/// What each tank loses per turn once the inactivity time has passed.
inline constexpr double inactivity_drain = 0.1;
/// Tanks still alive on this turn all die, so every round ends.
inline constexpr int turn_limit = 50'000;

/// For each enemy that dies while a tank lives.
inline constexpr double survival_points = 50;
/// For each enemy that started, to each tank alive at the end.
inline constexpr double last_survivor_points = 10;
inline constexpr double ram_points = 1.2;
/// The killer's bonus, as a share of all the damage that its side did to the victim.
inline constexpr double bullet_kill_share = 0.2;
inline constexpr double ram_kill_share = 0.3;

/// The power that a gun really fires with: from 0.1 to 3.
constexpr double clamp_power(double power) {
    return power < min_power ? min_power : power > max_power ? max_power : power;
}
/// In units a turn: 20 - 3 * power, so from 19.7 down to 11.
constexpr double bullet_speed(double power) {
    return 20 - 3 * clamp_power(power);
}
/// The energy that a hit takes: 4 * power, and 2 more for each unit of power above 1.
constexpr double bullet_damage(double power) {
    return power > 1 ? 4 * power + 2 * (power - 1) : 4 * power;
}
/// The energy that a hit gives back to the shooter.
constexpr double bullet_reward(double power) {
    return 3 * power;
}
/// The heat that a shot adds: 1 + power / 5. A gun fires only at heat 0, and usually cools by 0.1 a turn.
constexpr double gun_heat(double power) {
    return 1 + power / 5;
}

/// How far the body can turn in one turn at this speed.
inline Angle body_turn_rate(double speed) {
    return (0.4 + 0.6 * (1 - std::fabs(speed) / max_speed)) * max_body_turn;
}
/// The energy lost by hitting a wall at this speed.
inline double wall_damage(double speed) {
    const double damage = std::fabs(speed) / 2 - 1;
    return damage > 0 ? damage : 0;
}

}  // namespace tankyard::rules
