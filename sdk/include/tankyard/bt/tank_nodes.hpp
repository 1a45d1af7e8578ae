// The XML names and ports of the ready-made leaves.
#pragma once

#include <tankyard/bt/all.hpp>
#include <tankyard/bt/standard_nodes.hpp>

namespace tankyard::bt {

namespace detail {

inline constexpr Range<double> any_amount{0, 10'000};
inline constexpr Range<double> any_chance{0, 1};
inline constexpr Range<int> some_turns{1, any_length.most};

/// An output port, which gets a sense each time that its leaf succeeds.
struct SenseOutput {
    const char* port;
    const char* sense;
};

[[gnu::cold, gnu::noinline]] inline NodePtr with_outputs(Ports& ports,
                                                         std::initializer_list<SenseOutput> outputs,
                                                         NodePtr leaf) {
    for (const auto& [port, sense] : outputs) {
        const Variable entry = ports.result(port, std::string("On success, ") + sense);
        if (entry.slot()) leaf = with_output(sense, entry, std::move(leaf));
    }
    return leaf;
}

[[gnu::cold]] inline void add_conditions(Registry& registry) {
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
        return with_outputs(
            ports,
            {{"distance", "target.distance"},
             {"bearing", "target.bearing"},
             {"energy", "target.energy"},
             {"position", "target.position"}},
            enemy_seen(ports.input("turns", sight_turns, some_turns, "How long a scan counts")));
    });
    add("EnemyWithin", "The target is in sight and near", [](Ports& ports) {
        auto distance = distance_of(ports);
        return with_outputs(
            ports,
            {{"bearing", "target.bearing"}, {"energy", "target.energy"}, {"position", "target.position"}},
            enemy_within(distance, margin_of(ports)));
    });
    add("EnergyBelow", "The tank is low on energy", [](Ports& ports) {
        auto percent = ports.required("percent", any_amount, "Of its starting energy");
        return energy_below(percent, margin_of(ports));
    });
    add("NearWall", "A wall is near", [](Ports& ports) {
        auto distance = distance_of(ports);
        return near_wall(distance, margin_of(ports));
    });
    add("RecentlyHit", "The tank was hit lately", [](Ports& ports) {
        auto turns = ports.required("turns", some_turns, "How long a hit counts");
        return with_outputs(
            ports, {{"bearing", "hit_by_bullet.bearing"}, {"power", "hit_by_bullet.power"}},
            recently_hit(turns, ports.input("damage", 0.0, any_amount, "The least that counts")));
    });
    add("GunReady", "The gun is cool", [](Ports&) { return gun_ready(); });
    add("MissileIncoming", "A missile is closing, and near", [](Ports& ports) {
        return with_outputs(ports, {{"bearing", "missile.bearing"}}, missile_incoming(distance_of(ports)));
    });
}

[[gnu::cold]] inline void add_actions(Registry& registry) {
    const auto add = [&](const char* name, const char* description, NodePtr (*make)(Ports&)) {
        registry.add({Kind::action, name, description, make});
    };
    add("Sweep", "Searches with the radar, and keeps every enemy in sight", [](Ports&) { return sweep(); });
    add("Lock", "Holds the radar on the target", [](Ports&) { return lock(); });
    add("Aim", "Turns the gun to meet the target", [](Ports& ports) {
        return with_outputs(ports, {{"remaining", "tank.gun_turn_remaining"}},
                            aim(ports.input("method", AimMethod::circular, PortType<AimMethod>::allowed())));
    });
    add("Fire", "Fires; after an Aim, as soon as the gun is there", [](Ports& ports) {
        return fire(
            ports.input("power", GunPlan{}.power, {rules::min_power, rules::max_power}, "From 0.1 to 3"));
    });
    add("Launch", "Sends a missile at the target, under the guided rules", [](Ports& ports) {
        auto law = ports.input("law", Guidance::proportional, PortType<Guidance>::allowed());
        return launch(law, ports.input("gain", 0.0, any_amount, "0 for the law's default"));
    });
    add("Chase", "Drives at the target until it is near",
        [](Ports& ports) { return chase(ports.required("distance", any_amount, "Near enough")); });
    add("Ram", "Drives into the target", [](Ports&) { return ram(); });
    add("Orbit", "Circles the target", [](Ports& ports) {
        auto radius = ports.input("radius", usual_radius, any_amount, "From the target");
        auto chance =
            ports.input("reverse_chance", usual_reverse_chance, any_chance, "Of turning back, on each turn");
        return orbit(radius, chance,
                     ports.input("direction", 0.0, "1 is clockwise, -1 anticlockwise, and 0 by chance"));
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

[[gnu::cold]] inline void add_replaceable(Registry& registry, Kind kind, const char* name,
                                          const char* description, std::function<NodePtr(Ports&)> make) {
    registry.add({.kind = kind,
                  .name = name,
                  .description = description,
                  .make = std::move(make),
                  .replaceable = true});
}

template <class Amount>
[[gnu::cold]] void add_order(Registry& registry, const char* name, const char* port, const char* description,
                             NodePtr (*make)(const Input<Amount>&, const Input<bool>&)) {
    add_replaceable(registry, Kind::action, name, description, [port, make](Ports& ports) {
        const auto amount = ports.required<Amount>(port, PortType<Amount>::allowed());
        return make(amount, ports.input("wait", true, "If false, it succeeds at once and the order goes on"));
    });
}

[[gnu::cold]] inline void add_orders(Registry& registry) {
    add_order(registry, "Ahead", "distance", "Drives forwards", ahead);
    add_order(registry, "Back", "distance", "Drives backwards", back);
    add_order(registry, "Turn", "angle", "Turns the body clockwise", turn);
    add_order(registry, "TurnTo", "direction", "Turns the body to a direction from north", turn_to);
    add_order(registry, "TurnGun", "angle", "Turns the gun clockwise", turn_gun);
    add_order(registry, "TurnGunTo", "direction", "Turns the gun to a direction from north", turn_gun_to);
    add_order(registry, "TurnRadar", "angle", "Turns the radar clockwise", turn_radar);
    add_order(registry, "TurnRadarTo", "direction", "Turns the radar to a direction from north",
              turn_radar_to);
}

[[gnu::cold]] inline void add_other_leaves(Registry& registry) {
    const auto add = [&](Kind kind, const char* name, const char* description, NodePtr (*make)(Ports&)) {
        add_replaceable(registry, kind, name, description, make);
    };
    add(Kind::action, "Stop", "Brakes, and stops turning", [](Ports&) { return stop(); });
    add(Kind::action, "SetMaxSpeed", "Limits the speed", [](Ports& ports) {
        return set_max_speed(ports.required<double>("speed", {0, rules::max_speed}, "From 0 to 8"));
    });
    add(Kind::condition, "EnemyFired", "An enemy's energy shows that it has fired", [](Ports& ports) {
        return with_outputs(ports, {{"power", "enemy_fired.power"}, {"bearing", "enemy_fired.bearing"}},
                            enemy_fired(ports.input("turns", 1, some_turns, "How long a shot counts")));
    });
    add(Kind::action, "Dodge", "Waits side-on, and steps aside on each of the target's shots",
        [](Ports& ports) {
            const auto distance = ports.input("distance", usual_dodge_distance, any_amount, "Of each step");
            return dodge(distance, ports.input("reverse_chance", usual_dodge_reverse_chance, any_chance,
                                               "Of turning back, on each shot"));
        });
    add(Kind::action, "LearningAim", "Turns the gun to where the target has tended to go", [](Ports& ports) {
        return learning_aim(ports.result("hit_rate", "The share of recent shots that should have hit"));
    });
    static constexpr auto topic_of = [](Ports& ports) {
        return ports.input<std::string>("topic", {}, "A word for what the value is");
    };
    add(Kind::action, "TellTeam", "Sends a value to every teammate", [](Ports& ports) {
        const auto topic = topic_of(ports);
        return tell_team(topic, ports.value("value", "A number or a text"));
    });
    add(Kind::condition, "TeamMessage", "A teammate has sent something new", [](Ports& ports) {
        const auto topic = topic_of(ports);
        const Variable value = ports.result("value", "What it sent");
        return team_message(topic, value, ports.result("sender", "Its id"));
    });
    add(Kind::action, "Log", "Writes a line of the bot's log",
        [](Ports& ports) { return log_line(ports.required_value("message", "A number or a text")); });
}

}  // namespace detail

/// The standard nodes and the ready-made leaves: all that an .xml bot may use.
inline Registry tank_nodes() {
    Registry registry = standard_nodes();
    detail::add_conditions(registry);
    detail::add_actions(registry);
    detail::add_orders(registry);
    detail::add_other_leaves(registry);
    return registry;
}

}  // namespace tankyard::bt
