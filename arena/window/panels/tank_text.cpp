#include "window/panels/tank_text.hpp"

#include <fmt/format.h>

namespace tankyard::arena::window {
namespace {

/// Orders may hold any number at all.
std::string amount(double number, std::string_view unit = "") {
    if (std::isnan(number)) return "NaN (ignored)";
    if (std::fabs(number) >= 1e9) return number > 0 ? "endless" : "-endless";
    return fmt::format("{:.1f}{}", number, unit);
}

std::string turning(Angle angle) {
    return amount(angle.degrees(), "°");
}

std::string tank_named(const Lineup& lineup, int32_t seat) {
    const auto index = static_cast<size_t>(seat);
    return index < lineup.tank_names.size() ? short_name(lineup.tank_names[index], lineup.tank_names)
                                            : fmt::format("#{}", seat);
}

std::string heading_with_remainder(Angle heading, Angle remaining) {
    if (std::fabs(remaining.degrees()) < 0.05) return turning(heading);
    return fmt::format("{}, {} to go", turning(heading), turning(remaining));
}

}  // namespace

std::vector<DebugValue> state_in_words(const Tank& tank) {
    const Motion& motion = tank.motion;
    return {{"Energy", fmt::format("{:.2f}{}", tank.energy,
                                   !tank.alive        ? ", destroyed"
                                   : tank.energy == 0 ? ", disabled"
                                                      : "")},
            {"Gun heat", fmt::format("{:.2f}", tank.gun_heat)},
            {"Position", fmt::format("{:.1f}, {:.1f}", motion.position.x, motion.position.y)},
            {"Speed", fmt::format("{:.1f}, {} to go", motion.speed, amount(motion.distance_remaining))},
            {"Body", heading_with_remainder(motion.heading, motion.turn_remaining)},
            {"Gun", heading_with_remainder(tank.gun_heading, tank.gun_turn_remaining)},
            {"Radar",
             tank.droid ? "none" : heading_with_remainder(tank.radar_heading, tank.radar_turn_remaining)}};
}

std::vector<DebugValue> orders_in_words(const TankyardOrders& orders, const Lineup& lineup) {
    std::vector<DebugValue> given;
    const auto add = [&](uint32_t bit, const char* name, std::string words) {
        if (orders.given & bit) given.push_back({name, std::move(words)});
    };
    const auto steady = [&](uint32_t bit, const char* words) { return orders.steady & bit ? words : ""; };
    add(TANKYARD_ORDER_DISTANCE, "Move", amount(orders.distance));
    add(TANKYARD_ORDER_BODY_TURN, "Turn body", turning(radians(orders.body_turn)));
    add(TANKYARD_ORDER_GUN_TURN, "Turn gun", turning(radians(orders.gun_turn)));
    add(TANKYARD_ORDER_RADAR_TURN, "Turn radar", turning(radians(orders.radar_turn)));
    add(TANKYARD_ORDER_FIRE, "Fire", "power " + amount(orders.fire_power));
    add(TANKYARD_ORDER_LAUNCH, "Launch", "at " + tank_named(lineup, orders.launch_target));
    add(TANKYARD_ORDER_MAX_SPEED, "Top speed", amount(orders.max_speed));
    add(TANKYARD_ORDER_MAX_TURN_RATE, "Top turn rate", turning(radians(orders.max_turn_rate)));
    add(TANKYARD_ORDER_STEADY, "Steady",
        orders.steady == 0
            ? "nothing"
            : std::string(steady(TANKYARD_STEADY_GUN_ON_BODY, "gun ")) +
                  steady(TANKYARD_STEADY_RADAR_ON_GUN | TANKYARD_STEADY_RADAR_ON_BODY, "radar"));
    add(TANKYARD_ORDER_SCAN, "Scan", "yes");
    return given;
}

std::string event_in_words(const Event& event, const Lineup& lineup) {
    const auto name = [&](int32_t seat) { return tank_named(lineup, seat); };
    const auto shot = [](const TankyardBullet& bullet) {
        return fmt::format("{} {}", bullet.missile ? "missile" : "bullet", bullet.id);
    };
    const TankyardBulletEvent& bullet = event.bullet;
    switch (detail::event_kind(event.record)) {
        case TANKYARD_EVENT_ROUND_STARTED: return "The round started";
        case TANKYARD_EVENT_TANK_DIED: return name(event.tank_died.tank) + " died";
        case TANKYARD_EVENT_BULLET_MISSED: return "Missed with " + shot(bullet.bullet);
        case TANKYARD_EVENT_BULLET_HIT_BULLET:
            return "Shot down a shot of " + name(event.bullet_hit_bullet.other.owner);
        case TANKYARD_EVENT_BULLET_HIT:
            return fmt::format("Hit {} for {:.1f}", name(bullet.victim), bullet.damage);
        case TANKYARD_EVENT_HIT_TANK:
            return (event.hit_tank.my_fault ? "Rammed " : "Rammed by ") + name(event.hit_tank.tank);
        case TANKYARD_EVENT_HIT_WALL: return "Hit a wall at " + turning(radians(event.hit_wall.bearing));
        case TANKYARD_EVENT_HIT_BY_BULLET:
            return fmt::format("Hit by {} for {:.1f}", name(bullet.bullet.owner), bullet.damage);
        case TANKYARD_EVENT_SCAN:
            return fmt::format("Scanned {} at {}, {:.0f} away", name(event.scan.tank),
                               turning(radians(event.scan.bearing)), event.scan.distance);
        case TANKYARD_EVENT_MISSILE_SCAN:
            return fmt::format("Scanned a missile {:.0f} away", event.missile_scan.distance);
        case TANKYARD_EVENT_FIRED:
            return fmt::format("Fired {} at power {:.1f}", shot(bullet.bullet), bullet.bullet.power);
        case TANKYARD_EVENT_DIED: return "Died";
        case TANKYARD_EVENT_MESSAGE: return "Got a message";
        case TANKYARD_EVENT_ROUND_ENDED: return "The round ended";
        case TANKYARD_EVENT_BATTLE_ENDED: return "The battle ended";
    }
    return {};
}

}  // namespace tankyard::arena::window
