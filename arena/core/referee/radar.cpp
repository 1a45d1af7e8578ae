// Phase 4: radars scan.
#include <utility>

#include "core/referee/round.hpp"

namespace tankyard::arena {

void Round::scan_radars() {
    const bool guided = rule_set_ == RuleSet::guided;
    if (guided) index_missiles();
    for (size_t seat = 0; seat < tanks_.size(); ++seat) {
        Tank& tank = tanks_[seat];
        TankInternals& internals = internals_[seat];
        tank.scanned = std::exchange(internals.scan_due, false) && tank.alive && !tank.droid;
        if (!tank.scanned) continue;
        Beam beam{tank.motion.position, internals.beam_start_direction, internals.radar_direction};
        if (cross(beam.left, beam.right) > 0) std::swap(beam.left, beam.right);
        scan_tanks(seat, beam);
        if (guided) scan_missiles(seat, beam);
    }
}

void Round::scan_tanks(size_t seat, const Beam& beam) {
    sightings_.clear();
    const Bounds bounds = tank_grid_.indexed() ? beam.bounds().grown(rules::tank_size) : Bounds{};
    tank_grid_.each_in(bounds, [&](size_t other) {
        if (other != seat && beam.touches_box(internals_[other].box) && tanks_[other].alive) {
            sightings_.push_back({distance(beam.origin, internals_[other].box), other});
        }
    });
    if (sightings_.size() > 1) sort_sightings();

    Tank& tank = tanks_[seat];
    for (const auto& [range, other_seat] : sightings_) {
        const Tank& other = tanks_[other_seat];
        TankyardScanEvent& scan = tell(tank, TANKYARD_EVENT_SCAN, &Event::scan);
        scan.tank = static_cast<int32_t>(other_seat);
        scan.teammate = other.side == tank.side ? 1 : 0;
        scan.x = other.motion.position.x;
        scan.y = other.motion.position.y;
        scan.bearing =
            ((other.motion.position - beam.origin).heading() - tank.motion.heading).as_bearing().radians();
        scan.distance = range;
        scan.heading = other.motion.heading.radians();
        scan.speed = other.motion.speed;
        scan.energy = other.energy;
    }
}

void Round::sort_sightings() {
    std::sort(sightings_.begin(), sightings_.end());
}

}  // namespace tankyard::arena
