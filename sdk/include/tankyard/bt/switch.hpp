// A control that picks its child by the value of an entry.
#pragma once

#include <tankyard/bt/variable.hpp>

namespace tankyard::bt {
namespace detail {

class Switch final : public Node {
public:
    [[gnu::cold]] Switch(const char* /*type*/, Children nodes, Variable chooser, std::vector<Variable> cases)
        : Node("Switch" + std::to_string(cases.size()), std::move(nodes)),
          chooser_(std::move(chooser)),
          cases_(std::move(cases)) {
        if (children().size() == cases_.size() + 1) return;
        throw Error(type() + " takes " + std::to_string(cases_.size() + 1) +
                    " children, one for each case and then the default, not " +
                    std::to_string(children().size()));
    }

private:
    Status on_tick(Context& context) override {
        size_t index = 0;
        while (index < cases_.size() && !matches(cases_[index])) ++index;
        Node* chosen = children()[index].get();
        if (branch_ && branch_ != chosen) branch_->halt(context);
        branch_ = chosen;
        return chosen->tick(context);
    }

    bool matches(const Variable& one) const {
        const Value& a = read(chooser_);
        const Value& b = read(one);
        return chooser_.slot() && chooser_.slot()->is_set && one.slot() && one.slot()->is_set &&
               are_equal(a, b);
    }

    Variable chooser_;
    std::vector<Variable> cases_;
    Node* branch_ = nullptr;
};

}  // namespace detail

/// On every tick, runs the child of the first case that equals `chooser`, or else one more child, the
/// default. It halts the child that ran before. An optional label comes before the children.
template <class... Part>
NodePtr switch_on(Variable chooser, std::vector<Variable> cases, Part... parts) {
    return detail::Parts(std::move(parts)...)
        .template make<detail::Switch>("Switch", std::move(chooser), std::move(cases));
}

}  // namespace tankyard::bt
