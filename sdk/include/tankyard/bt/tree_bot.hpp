// A bot that a behaviour tree drives.
#pragma once

#include <tankyard/bot.hpp>
#include <tankyard/bt/blackboard.hpp>
#include <tankyard/bt/situation.hpp>
#include <tankyard/bt/tree.hpp>

namespace tankyard::bt {

enum class AimMethod { head_on, linear, circular };

namespace detail {

/// What Aim and Fire tell each other.
struct GunPlan {
    /// Set if Aim has run in this turn.
    std::optional<AimMethod> method;
    /// Of the latest Fire.
    double power = 2;
};

inline GunPlan& gun_plan(TreeBot& bot);

}  // namespace detail

/// Give it a tree in your constructor. It ticks once a turn, after the handlers, which are yours to override.
/// The tree is halted when the tank dies or the round ends, and each round starts it afresh.
class TreeBot : public Bot, tankyard::detail::Listener {
public:
    TreeBot() { link().listeners.push_back(this); }

    /// Halts and replaces any earlier tree. A leaf must not call this.
    void set_tree(NodePtr root) {
        if (ticking_) throw Error("set_tree() cannot be called from inside the tree");
        if (tree_) tree_->halt();
        tree_.emplace(std::move(root), Context{.random = &random(), .link = &link(), .bot = this});
        if (link().wants(TANKYARD_WANTS_TREE)) report_shape();
    }

    /// It lasts for the whole battle.
    Blackboard& blackboard() { return blackboard_; }

    const Situation& situation() const { return situation_; }

    void on_turn() final {
        if (!tree_) return;
        gun_plan_.method.reset();
        ticking_ = true;
        tree_->tick();
        ticking_ = false;
        if (link().wants(TANKYARD_WANTS_TREE)) report_statuses();
    }

private:
    friend detail::GunPlan& detail::gun_plan(TreeBot& bot);

    tankyard::detail::Link& link() const { return tankyard::detail::Access::link(*this); }

    void listen(const tankyard::detail::Link& turn) override {
        for (const TankyardRecord& event : turn.events) {
            const bool over = event.kind == TANKYARD_EVENT_DIED || event.kind == TANKYARD_EVENT_ROUND_ENDED;
            if (over && tree_) tree_->reset();
        }
    }

    void report_shape() {
        // With these lengths the largest tree fits in one call's debug output.
        constexpr size_t longest_type = 31;
        constexpr size_t longest_label = 63;
        for (const Tree::Place& place : tree_->places()) {
            auto* record = link().add<TankyardTreeNode>(
                TANKYARD_OUTPUT_TREE_NODE,
                {{&TankyardTreeNode::type, cut(place.node->type(), longest_type)},
                 {&TankyardTreeNode::label, cut(place.node->label(), longest_label)}});
            if (record) record->depth = place.depth;
        }
        statuses_.reserve(tree_->places().size());
    }

    /// Between two characters of UTF-8.
    static std::string_view cut(std::string_view text, size_t length) {
        while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) >> 6U) == 2)
            --length;
        return text.substr(0, length);
    }

    void report_statuses() {
        statuses_.clear();
        for (const Tree::Place& place : tree_->places())
            statuses_ += static_cast<char>(tree_->shown(*place.node));
        link().add_text(TANKYARD_OUTPUT_TREE_STATUS, statuses_);
    }

    Situation situation_{*this};
    detail::GunPlan gun_plan_;
    Blackboard blackboard_;
    std::optional<Tree> tree_;
    std::string statuses_;
    bool ticking_ = false;
};

inline detail::GunPlan& detail::gun_plan(TreeBot& bot) {
    return bot.gun_plan_;
}

}  // namespace tankyard::bt
