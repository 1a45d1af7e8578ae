// The XML names and ports of the ready-made leaves.
#pragma once

#include <tankyard/bt/conditions.hpp>
#include <tankyard/bt/moves.hpp>
#include <tankyard/bt/standard_nodes.hpp>
#include <tankyard/bt/turret.hpp>

namespace tankyard::bt {

template <>
struct PortType<AimMethod> : EnumPort<AimMethod> {
    static constexpr std::string_view name = "AimMethod";
    static constexpr std::string_view words[] = {"head_on", "linear", "circular"};
};

template <>
struct PortType<Guidance> : EnumPort<Guidance> {
    static constexpr std::string_view name = "Guidance";
    static constexpr std::string_view words[] = {"pursuit", "lead", "proportional"};
};

namespace detail {

inline constexpr Range<double> any_amount{0, 10'000};
inline constexpr Range<int> some_turns{1, any_length.most};

inline void add_conditions(Registry& registry) {
    const auto add = [&](const char* name, const char* description, NodePtr (*make)(Ports&)) {
        registry.add({Kind::condition, name, description, make});
    };
    // Each reads its ports in separate statements, so that editors list them in this order.
    static constexpr auto distance_of = [](Ports& ports) {
        return ports.required("distance", any_amount, "From the tank's centre");
    };
    static constexpr auto margin_of = [](Ports& ports) {
        return ports.input("margin", 0.0, any_amount, "Once true, it stays true for this much more");
    };
    add("EnemySeen", "A living enemy was scanned lately", [](Ports& ports) {
        return enemy_seen(ports.input("turns", sight_turns, some_turns, "How long a scan counts"));
    });
    add("EnemyWithin", "The target is in sight and near", [](Ports& ports) {
        auto distance = distance_of(ports);
        return enemy_within(std::move(distance), margin_of(ports));
    });
    add("EnergyBelow", "The tank is low on energy", [](Ports& ports) {
        auto percent = ports.required("percent", any_amount, "Of its starting energy");
        return energy_below(std::move(percent), margin_of(ports));
    });
    add("NearWall", "A wall is near", [](Ports& ports) {
        auto distance = distance_of(ports);
        return near_wall(std::move(distance), margin_of(ports));
    });
    add("RecentlyHit", "The tank was hit lately", [](Ports& ports) {
        auto turns = ports.required("turns", some_turns, "How long a hit counts");
        return recently_hit(std::move(turns),
                            ports.input("damage", 0.0, any_amount, "The least that counts"));
    });
    add("GunReady", "The gun is cool", [](Ports&) { return gun_ready(); });
    add("MissileIncoming", "A missile is closing, and near",
        [](Ports& ports) { return missile_incoming(distance_of(ports)); });
}

inline void add_actions(Registry& registry) {
    const auto add = [&](const char* name, const char* description, NodePtr (*make)(Ports&)) {
        registry.add({Kind::action, name, description, make});
    };
    add("Sweep", "Searches with the radar, and keeps every enemy in sight", [](Ports&) { return sweep(); });
    add("Lock", "Holds the radar on the target", [](Ports&) { return lock(); });
    add("Aim", "Turns the gun to meet the target", [](Ports& ports) {
        return aim(ports.input("method", AimMethod::circular, PortType<AimMethod>::allowed()));
    });
    add("Fire", "Fires; after an Aim, as soon as the gun is there", [](Ports& ports) {
        return fire(
            ports.input("power", GunPlan{}.power, {rules::min_power, rules::max_power}, "From 0.1 to 3"));
    });
    add("Launch", "Sends a missile at the target, under the guided rules", [](Ports& ports) {
        auto law = ports.input("law", Guidance::proportional, PortType<Guidance>::allowed());
        return launch(std::move(law), ports.input("gain", 0.0, any_amount, "0 for the law's default"));
    });
    add("Chase", "Drives at the target until it is near",
        [](Ports& ports) { return chase(ports.required("distance", any_amount, "Near enough")); });
    add("Ram", "Drives into the target", [](Ports&) { return ram(); });
    add("Orbit", "Circles the target", [](Ports& ports) {
        auto radius = ports.input("radius", usual_radius, any_amount, "From the target");
        return orbit(std::move(radius), ports.input("reverse_chance", usual_reverse_chance, {0.0, 1.0},
                                                    "Of turning back, on each turn"));
    });
    add("Flee", "Runs from the target", [](Ports&) { return flee(); });
    add("Evade", "Breaks across the target's line of fire", [](Ports&) { return evade(); });
    add("EvadeMissile", "Crosses an incoming missile's path", [](Ports&) { return evade_missile(); });
    add("Patrol", "Goes from corner to corner", [](Ports& ports) {
        return patrol(ports.input("margin", usual_patrol_margin, any_amount, "From the walls"));
    });
    add("MoveTo", "Drives to a point",
        [](Ports& ports) { return move_to(ports.required<Vec2>("point", "x;y")); });
}

}  // namespace detail

/// The standard nodes and the ready-made leaves: all that an .xml bot may use.
inline Registry tank_nodes() {
    Registry registry = standard_nodes();
    detail::add_conditions(registry);
    detail::add_actions(registry);
    return registry;
}

}  // namespace tankyard::bt
