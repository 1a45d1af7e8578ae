// The records of abi.h as the SDK's events.
#pragma once

#include <tankyard/detail/records.hpp>
#include <tankyard/message.hpp>

namespace tankyard::detail {

inline Angle direction_of(double bearing, const TankyardObservation& seen) {
    return radians(seen.body_heading + bearing).as_heading();
}

inline Bullet decode(const TankyardBullet& from) {
    return {from.id, from.owner, {from.x, from.y}, radians(from.heading), from.power, from.missile != 0};
}

inline Scan decode(const TankyardScanEvent& from, const TankyardObservation& seen) {
    return {.tank = from.tank,
            .position = {from.x, from.y},
            .heading = radians(from.heading),
            .speed = from.speed,
            .energy = from.energy,
            .direction = direction_of(from.bearing, seen),
            .bearing = radians(from.bearing),
            .distance = from.distance,
            .turn = seen.turn};
}

inline MissileScan decode(const TankyardMissileScanEvent& from, const TankyardObservation& seen) {
    return {decode(from.missile), from.speed, direction_of(from.bearing, seen), radians(from.bearing),
            from.distance};
}

inline HitTank decode(const TankyardHitTankEvent& from, const TankyardObservation& seen) {
    return {from.tank, direction_of(from.bearing, seen), radians(from.bearing), from.energy,
            from.my_fault != 0};
}

inline BulletHit decode_hit(const TankyardBulletEvent& from) {
    return {decode(from.bullet), from.victim, from.victim_energy, from.damage};
}

inline HitByBullet decode_hit_by(const TankyardBulletEvent& from) {
    return {decode(from.bullet), radians(from.bearing), from.damage};
}

inline Message decode(const TankyardMessage& from) {
    return {from.tank, from.tag, text_of(from.record, from.bytes)};
}

}  // namespace tankyard::detail
