// What a tank senses. A `bearing` counts from the body's heading; a `direction` or a `heading`, from north.
#pragma once

#include <tankyard/rules.hpp>
#include <tankyard/vec2.hpp>

namespace tankyard {

/// A tank's seat, from 0. It holds for the whole battle.
using TankId = int;
inline constexpr TankId no_tank = -1;

/// Another tank in the radar's beam.
struct Scan {
    TankId tank = no_tank;
    Vec2 position{};
    Angle heading{};
    double speed = 0;
    double energy = 0;
    /// From this tank to that one.
    Angle direction{};
    Angle bearing{};
    double distance = 0;
    /// When it was seen.
    int turn = 0;

    Vec2 velocity() const { return along(heading, speed); }
};

struct Bullet {
    /// Counts its owner's shots in this round, from 1.
    int id = 0;
    TankId owner = no_tank;
    Vec2 position{};
    Angle heading{};
    double power = 0;
    /// Under the guided rules, a missile gives the same events as a bullet.
    bool missile = false;
};

/// One of this tank's bullets hit another tank.
struct BulletHit {
    Bullet bullet{};
    TankId victim = no_tank;
    /// After the hit.
    double victim_energy = 0;
    double damage = 0;
};

struct HitByBullet {
    Bullet bullet{};
    /// Where it came from.
    Angle bearing{};
    double damage = 0;
};

struct HitWall {
    Angle bearing{};
};

struct HitTank {
    TankId tank = no_tank;
    Angle direction{};
    Angle bearing{};
    /// The other tank's, after the collision.
    double energy = 0;
    /// This tank drove into the other.
    bool my_fault = false;
};

/// An enemy's missile in the radar's beam.
struct MissileScan {
    Bullet missile{};
    double speed = 0;
    Angle direction{};
    Angle bearing{};
    double distance = 0;

    Vec2 velocity() const { return along(missile.heading, speed); }
};

struct RoundEnd {
    /// Of this tank's side, from 1; 0 if it forfeited.
    int place = 0;
    /// This tank's, in this round.
    double score = 0;

    bool won() const { return place == 1; }
};

}  // namespace tankyard
