// The XML names and ports of BehaviorTree.CPP's nodes for scripts and entries.
#pragma once

#include <tankyard/bt/entries.hpp>
#include <tankyard/bt/more_sequences.hpp>
#include <tankyard/bt/registry.hpp>
#include <tankyard/bt/scripts.hpp>
#include <tankyard/bt/sequences.hpp>
#include <tankyard/bt/switch.hpp>

namespace tankyard::bt::detail {

[[gnu::cold]] inline NodePtr make_switch(Ports& ports, size_t count) {
    Variable chooser = ports.required_value("variable", "The entry to compare");
    std::vector<Variable> cases;
    for (size_t i = 1; i <= count; ++i)
        cases.push_back(ports.value("case_" + std::to_string(i), "Picks that child"));
    return ports.describing() ? always_success()
                              : switch_on(std::move(chooser), std::move(cases), ports.children());
}

/// A list that is written out must hold only items of this type.
template <class Item>
[[gnu::cold]] NodePtr make_loop(Ports& ports) {
    const Variable queue = ports.required_value("queue", "Items between semicolons");
    if (const Slot* list = queue.slot(); list && list->literal) {
        for_each_item(*list->literal, [](std::string_view item) {
            parse_literal<Item>(trimmed(item), "each item of 'queue'");
        });
    }
    const Variable item = ports.result("value", "The current item");
    return loop(queue, item, ports.child(),
                ports.input("if_empty", Status::success, "The result after the last item"));
}

[[gnu::cold]] inline NodePtr make_set_blackboard(Ports& ports) {
    const Variable value = ports.required_value("value", "A literal or an entry");
    const Variable entry = ports.entry("output_key", "The entry to write");
    if (ports.describing()) return always_success();
    ports.check_later([value, entry] {
        const Slot& slot = *entry.slot();
        if (!value.slot()->key.empty()) return;
        for (const Slot::Copy& copy : slot.copies) convert(read(value), slot, copy.type, nullptr);
    });
    return set_blackboard(value, entry);
}

[[gnu::cold]] inline void add_script_nodes(Registry& registry) {
    const auto add = [&](Kind kind, const char* name, NodePtr (*make)(Ports&)) {
        registry.add({.kind = kind,
                      .name = name,
                      .description = {},
                      .make = make,
                      .standard = true,
                      .replaceable = true});
    };
    add(Kind::action, "Script", [](Ports& ports) { return run_code(ports.code("code", "What to do")); });
    add(Kind::condition, "ScriptCondition",
        [](Ports& ports) { return script_condition(ports.code("code", "What to test")); });
    add(Kind::decorator, "Precondition", [](Ports& ports) {
        Code test = ports.code("if", "What to test");
        return precondition(std::move(test), ports.child(),
                            ports.input("else", Status::failure, "The result if it is false"));
    });
    add(Kind::action, "SetBlackboard", make_set_blackboard);
    add(Kind::action, "UnsetBlackboard",
        [](Ports& ports) { return unset_blackboard(ports.entry("key", "The entry to clear")); });
    static constexpr auto watched = [](Ports& ports) { return ports.entry("entry", "The entry to watch"); };
    add(Kind::action, "WasEntryUpdated", [](Ports& ports) { return was_entry_updated(watched(ports)); });
    add(Kind::decorator, "SkipUnlessUpdated",
        [](Ports& ports) { return skip_unless_updated(watched(ports), ports.child()); });
    add(Kind::decorator, "WaitValueUpdate",
        [](Ports& ports) { return wait_value_update(watched(ports), ports.child()); });
    add(Kind::control, "Switch2", [](Ports& ports) { return make_switch(ports, 2); });
    add(Kind::control, "Switch3", [](Ports& ports) { return make_switch(ports, 3); });
    add(Kind::control, "Switch4", [](Ports& ports) { return make_switch(ports, 4); });
    add(Kind::control, "Switch5", [](Ports& ports) { return make_switch(ports, 5); });
    add(Kind::control, "Switch6", [](Ports& ports) { return make_switch(ports, 6); });
    add(Kind::decorator, "LoopInt", make_loop<int>);
    add(Kind::decorator, "LoopDouble", make_loop<double>);
    add(Kind::decorator, "LoopBool", make_loop<bool>);
    add(Kind::decorator, "LoopString", make_loop<std::string>);
    add(Kind::control, "TryCatch", [](Ports& ports) {
        return try_catch(CatchOnHalt{ports.input("catch_on_halt", false, "Clean up after a halt too")},
                         ports.children());
    });
    add(Kind::control, "AsyncSequence", [](Ports& ports) { return async_sequence(ports.children()); });
    add(Kind::control, "AsyncFallback", [](Ports& ports) { return async_fallback(ports.children()); });
    // Format 3's name.
    add(Kind::control, "SequenceStar", [](Ports& ports) { return sequence_with_memory(ports.children()); });
}

}  // namespace tankyard::bt::detail
