// The XML names and ports of the nodes that know nothing about tanks.
#pragma once

#include <tankyard/bt/choices.hpp>
#include <tankyard/bt/parallel.hpp>
#include <tankyard/bt/script_nodes.hpp>
#include <tankyard/bt/timers.hpp>

namespace tankyard::bt {
namespace detail {

inline constexpr Range<int> any_length{0, 1'000'000'000};
inline constexpr Range<int> any_count{endless, any_length.most};

[[gnu::cold]] inline Turns length_from(Ports& ports, const std::string& msec_port) {
    const auto turns = ports.optional("turns", any_length, "The time in turns");
    const auto msec = ports.optional(msec_port, any_length, "The time in milliseconds, at 30 turns a second");
    if (ports.describing()) return 0;
    // Editors that do not know `turns` fill the other port in with 0.
    if (turns && (!msec || **msec == 0)) return *turns;
    if (msec && !turns) return Turns::from_msec(*msec);
    throw Error("give one of the ports 'turns' and '" + msec_port + "'");
}

[[gnu::cold]] inline void add_standard(Registry& registry, Kind kind, const char* name,
                                       NodePtr (*make)(Ports&)) {
    registry.add({kind, name, {}, make, true});
}

[[gnu::cold]] inline void add_controls(Registry& registry) {
    const auto add = [&](const char* name, NodePtr (*make)(Ports&)) {
        add_standard(registry, Kind::control, name, make);
    };
    add("Sequence", [](Ports& ports) { return sequence(ports.children()); });
    add("SequenceWithMemory", [](Ports& ports) { return sequence_with_memory(ports.children()); });
    add("ReactiveSequence", [](Ports& ports) { return reactive_sequence(ports.children()); });
    add("Fallback", [](Ports& ports) { return fallback(ports.children()); });
    add("ReactiveFallback", [](Ports& ports) { return reactive_fallback(ports.children()); });
    add("IfThenElse", [](Ports& ports) { return if_then_else(ports.children()); });
    add("WhileDoElse", [](Ports& ports) { return while_do_else(ports.children()); });
    add("Parallel", [](Ports& ports) {
        return parallel(Counts{ports.input("success_count", *Counts{}.success, "Successes that end it"),
                               ports.input("failure_count", *Counts{}.failure, "Failures that end it")},
                        ports.children());
    });
    add("ParallelAll", [](Ports& ports) {
        return parallel_all(
            MaxFailures{ports.input("max_failures", *MaxFailures{}.count, "Failures that fail it")},
            ports.children());
    });
    registry.add({Kind::control, "RandomFallback", "A Fallback that tries its children in a random order",
                  [](Ports& ports) { return random_fallback(ports.children()); }});
}

[[gnu::cold]] inline void add_decorators(Registry& registry) {
    const auto add = [&](const char* name, NodePtr (*make)(Ports&)) {
        add_standard(registry, Kind::decorator, name, make);
    };
    add("Inverter", [](Ports& ports) { return inverter(ports.child()); });
    add("ForceSuccess", [](Ports& ports) { return force_success(ports.child()); });
    add("ForceFailure", [](Ports& ports) { return force_failure(ports.child()); });
    add("KeepRunningUntilFailure", [](Ports& ports) { return keep_running_until_failure(ports.child()); });
    add("Repeat", [](Ports& ports) {
        return repeat(ports.required("num_cycles", any_count, "Successes; -1 is endless"), ports.child());
    });
    add("RetryUntilSuccessful", [](Ports& ports) {
        return retry_until_successful(ports.required("num_attempts", any_count, "Tries; -1 is endless"),
                                      ports.child());
    });
    add("RunOnce", [](Ports& ports) {
        return run_once(ports.child(), ports.input("then_skip", true, "If false, repeat the first result"));
    });
    add("Timeout", [](Ports& ports) { return timeout(length_from(ports, "msec"), ports.child()); });
    add("Delay", [](Ports& ports) { return delay(length_from(ports, "delay_msec"), ports.child()); });
    registry.add({Kind::decorator, "Cooldown", "Fails for a time after its child has run",
                  [](Ports& ports) { return cooldown(length_from(ports, "msec"), ports.child()); }});
}

}  // namespace detail

/// The controls, the decorators, the scripts and the constant leaves.
inline Registry standard_nodes() {
    Registry registry;
    detail::add_controls(registry);
    detail::add_decorators(registry);
    detail::add_script_nodes(registry);
    detail::add_standard(registry, Kind::action, "AlwaysSuccess", [](Ports&) { return always_success(); });
    detail::add_standard(registry, Kind::action, "AlwaysFailure", [](Ports&) { return always_failure(); });
    detail::add_standard(registry, Kind::action, "Sleep",
                         [](Ports& ports) { return sleep_for(detail::length_from(ports, "msec")); });
    return registry;
}

}  // namespace tankyard::bt
