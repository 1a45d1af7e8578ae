// What the first seat's behaviour tree does in a battle, as a series of changes.
#pragma once

#include <functional>

#include "cli/terminal/tree_outline.hpp"
#include "core/referee/observer.hpp"

namespace tankyard::arena {

struct NodeChange {
    int round = 0;
    int turn = 0;
    size_t node = 0;
    std::string_view from;
    std::string_view to;
    /// Why it was skipped, or did not run; otherwise empty.
    std::string_view reason;
};

struct EntryChange {
    int round = 0;
    int turn = 0;
    std::string key;
    std::string value;
};

/// All the text that it hands on is printable.
class TreeFollower final : public BattleObserver {
public:
    std::function<void(const Outline&)> on_tree;
    std::function<void(const OutlineNode&, const NodeChange&)> on_change = [](const auto&, const auto&) {};
    std::function<void(const EntryChange&)> on_entry = [](const auto&) {};

    bool has_tree() const { return !outline_.empty(); }

private:
    struct NodeState {
        char status = TANKYARD_NODE_IDLE;
        std::string reason;
        /// The reason that has come for the turn whose statuses are awaited.
        std::string next_reason;
    };

    uint32_t wants() const override { return TANKYARD_WANTS_TREE | TANKYARD_WANTS_VALUES; }
    void on_round_start(const Battle& battle) override;
    void on_output(const Battle& battle, size_t seat, detail::Records records) override;
    void on_fault(const Battle& battle, size_t seat, const Fault* fault) override;

    void add_node(const TankyardTreeNode& node);
    void announce_tree();
    void take_statuses(const Battle& battle, std::string_view statuses);
    void take_value(const Battle& battle, const TankyardNamedText& value) const;

    Outline outline_;
    std::vector<NodeState> states_;
    bool is_new_ = false;
};

}  // namespace tankyard::arena
