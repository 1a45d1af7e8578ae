// What a tank senses. A `bearing` counts from the body's heading; a `direction` or a `heading`, from north.
#pragma once

#include <tankyard/rules.hpp>
#include <tankyard/vec2.hpp>

namespace tankyard {

/// A tank's seat, from 0. It holds for the whole battle.
using TankId = int;
inline constexpr TankId no_tank = -1;

/// Another tank in the radar's beam, for on_scan().
struct Scan {
    /// Which tank it is.
    TankId tank = no_tank;
    /// Its centre.
    Vec2 position{};
    /// The way that its body faces, from north.
    Angle heading{};
    /// Along its heading, in units a turn; negative in reverse.
    double speed = 0;
    /// What it has left. At 0 it can neither move nor fire.
    double energy = 0;
    /// From this tank to that one, counted from north. This is what turn_gun_to() and aim_and_fire() take.
    Angle direction{};
    /// The same, counted from this tank's body: 0 is dead ahead. This is what turn_right() takes.
    Angle bearing{};
    /// Between the two centres.
    double distance = 0;
    /// The turn on which it was seen.
    int turn = 0;

    /// The step that it makes in a turn.
    Vec2 velocity() const { return along(heading, speed); }
};

/// A shot, as an event reports it.
struct Bullet {
    /// Counts its owner's shots in this round, from 1.
    int id = 0;
    /// The tank that fired it.
    TankId owner = no_tank;
    /// Where it was at the event.
    Vec2 position{};
    /// The way that it flies, from north.
    Angle heading{};
    /// From 0.1 to 3. It decides the speed and the damage.
    double power = 0;
    /// Under the guided rules, a missile gives the same events as a bullet.
    bool missile = false;
};

/// One of this tank's bullets hit another tank.
struct BulletHit {
    /// As it was at the hit.
    Bullet bullet{};
    /// The tank that was hit.
    TankId victim = no_tank;
    /// What the victim has left after the hit.
    double victim_energy = 0;
    /// The energy that such a hit takes.
    double damage = 0;
};

/// This tank was shot, for on_hit_by_bullet().
struct HitByBullet {
    /// As it was at the hit.
    Bullet bullet{};
    /// Where it came from, counted from this tank's body.
    Angle bearing{};
    /// The energy that such a hit takes.
    double damage = 0;
};

/// This tank drove into a wall and stopped, for on_hit_wall().
struct HitWall {
    /// Of the wall, counted from this tank's body.
    Angle bearing{};
};

/// This tank and another collided, for on_hit_tank().
struct HitTank {
    /// The other tank.
    TankId tank = no_tank;
    /// To the other tank, from north.
    Angle direction{};
    /// To the other tank, from this tank's body.
    Angle bearing{};
    /// The other tank's, after the collision.
    double energy = 0;
    /// This tank drove into the other.
    bool my_fault = false;
};

/// An enemy's missile in the radar's beam.
struct MissileScan {
    /// Its position, heading and owner.
    Bullet missile{};
    /// In units a turn.
    double speed = 0;
    /// To the missile, from north.
    Angle direction{};
    /// To the missile, from this tank's body.
    Angle bearing{};
    /// From this tank's centre.
    double distance = 0;

    /// The step that it makes in a turn.
    Vec2 velocity() const { return along(missile.heading, speed); }
};

/// How a round went, for on_round_end().
struct RoundEnd {
    /// Of this tank's side, from 1; 0 if it forfeited.
    int place = 0;
    /// This tank's, in this round.
    double score = 0;

    /// Whether this tank's side came first.
    bool won() const { return place == 1; }
};

}  // namespace tankyard
