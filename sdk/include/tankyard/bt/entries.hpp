// Nodes that set an entry, or that wait for it to be set.
#pragma once

#include <tankyard/bt/actions.hpp>
#include <tankyard/bt/decorators.hpp>
#include <tankyard/bt/variable.hpp>

namespace tankyard::bt {
namespace detail {

[[gnu::cold]] inline void require_entry(const Variable& entry) {
    if (!entry.slot() || entry.slot()->key.empty()) throw Error("this node needs an entry of a blackboard");
}

/// Tells whether an entry has been written since it was last asked.
class UpdateWatch {
public:
    explicit UpdateWatch(Variable entry) : entry_(std::move(entry)) { require_entry(entry_); }

    bool was_updated() {
        Slot& slot = *entry_.slot();
        read_slot(slot);
        return slot.is_set && std::exchange(writes_seen_, slot.writes) != slot.writes;
    }

private:
    Variable entry_;
    uint64_t writes_seen_ = 0;
};

class UpdateGate final : public Decorator {
public:
    UpdateGate(const char* type, const Variable& entry, NodePtr node, Status otherwise)
        : Decorator(type, std::move(node)), watch_(entry), otherwise_(otherwise) {}

private:
    Status on_tick(Context& context) override {
        if (child().running() || watch_.was_updated()) return child().tick(context);
        explain("its entry has not been written again");
        return otherwise_;
    }

    UpdateWatch watch_;
    Status otherwise_;
};

}  // namespace detail

/// Copies `value`, a constant or an entry, to `entry`. Always succeeds.
inline NodePtr set_blackboard(const Variable& value, const Variable& entry) {
    const detail::Slot* from = value.slot();
    const bool is_constant = from && from->key.empty() && from->kinds != 0;
    detail::require_entry(detail::declare_output(entry, is_constant ? from->kinds : detail::any_kind));
    return detail::leaf("SetBlackboard", {{"value", from}, {"output_key", entry.slot()}},
                        [value, entry] { detail::write(entry, detail::read(value)); });
}

/// Makes `entry` as it was before its first write: scripts read 0 or '', and a Switch takes its default.
inline NodePtr unset_blackboard(const Variable& entry) {
    detail::require_entry(entry);
    return detail::leaf("UnsetBlackboard", {{"key", entry.slot()}}, [entry] {
        detail::Slot& slot = *entry.slot();
        detail::set_number(slot.value, 0);
        for (const detail::Slot::Copy& copy : slot.copies) {
            if (copy.type.from_number) copy.type.from_number(0, copy.value.get());
            if (copy.type.parse) copy.type.parse("", copy.value.get());
        }
        slot.value.is_text = slot.kinds == detail::text_kind;
        slot.is_set = false;
    });
}

/// Succeeds if `entry` has been written since this node last looked.
inline NodePtr was_entry_updated(const Variable& entry) {
    return detail::leaf("WasEntryUpdated", {{"entry", entry.slot()}},
                        [watch = detail::UpdateWatch(entry)]() mutable { return watch.was_updated(); });
}

/// Starts its child only if `entry` has been written since this node last looked, and is otherwise skipped.
inline NodePtr skip_unless_updated(const Variable& entry, NodePtr child) {
    return detail::showing(
        {{"entry", entry.slot()}},
        new detail::UpdateGate("SkipUnlessUpdated", entry, std::move(child), Status::skipped));
}

/// The same, but it runs idle until then.
inline NodePtr wait_value_update(const Variable& entry, NodePtr child) {
    return detail::showing(
        {{"entry", entry.slot()}},
        new detail::UpdateGate("WaitValueUpdate", entry, std::move(child), Status::running));
}

}  // namespace tankyard::bt
