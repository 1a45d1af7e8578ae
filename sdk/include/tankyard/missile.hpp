// How a missile steers. The referee runs this very code, so a bot can foresee a missile's flight with it.
#pragma once

#include <tankyard/abi.h>
#include <tankyard/missile_rules.hpp>
#include <tankyard/steering.hpp>

namespace tankyard {

namespace detail {

inline Angle wanted_turn(const Mover& missile, const Mover& target, uint32_t law, double gain) {
    if (law != TANKYARD_GUIDANCE_PROPORTIONAL) {
        const double factor = gain > 0 ? lesser(gain, rules::max_turn_factor) : rules::max_turn_factor;
        return law == TANKYARD_GUIDANCE_LEAD ? lead_pursuit(missile, target, factor)
                                             : pursuit(missile, target.position, factor);
    }
    // Proportional navigation alone would never bring round a missile that points away.
    const Angle off_nose = pursuit(missile, target.position);
    if (abs(off_nose) > rules::navigation_cone) return off_nose;
    return proportional_navigation(
        missile, target,
        gain > 0 ? lesser(gain, rules::max_navigation_constant) : rules::default_navigation_constant);
}

}  // namespace detail

/// The heading of a missile's next step. `law` is a Guidance or a TANKYARD_GUIDANCE_*, and `gain` is as in
/// Tank::launch().
template <class Law>
Angle steered_heading(const Mover& missile, const Mover& target, Law law, double gain = 0) {
    const Angle turn = detail::wanted_turn(missile, target, static_cast<uint32_t>(law), gain);
    return (missile.heading + limited(turn, rules::missile_turn_rate)).as_heading();
}

}  // namespace tankyard
