// The node types that an XML tree may name.
#pragma once

#include <tankyard/bt/actions.hpp>
#include <tankyard/bt/ports.hpp>

#include <functional>

namespace tankyard::bt {

/// Which sort a node is. A decorator has one child, a control several, and the others none.
enum class Kind { action, condition, decorator, control };

/// One node that XML may name, and the factory that makes it from its ports.
struct NodeType {
    Kind kind;
    std::string name;
    std::string description;
    std::function<NodePtr(Ports&)> make;
    /// Editors of this format know it without being told.
    bool standard = false;
    /// A node that is added later under this name takes its place, so that a new ready-made node never breaks
    /// a bot that has one of its own.
    bool replaceable = false;
};

/// The nodes that an XML tree may name. Start from tank_nodes(), and add your own.
class Registry {
public:
    /// Adds a node. Throws Error if the name is taken.
    [[gnu::cold, gnu::noinline]] void add(NodeType type) {
        std::erase_if(types_,
                      [&](const NodeType& known) { return known.replaceable && known.name == type.name; });
        if (find(type.name)) throw Error("there is already a node named " + detail::in_quotes(type.name));
        types_.push_back(std::move(type));
    }

    /// A condition with no ports; `test` is as for condition().
    template <class Test>
    void add_condition(std::string name, std::string description, Test test) {
        add({Kind::condition, std::move(name), std::move(description),
             [test](Ports&) { return condition({}, test); }});
    }

    /// An action with no ports; `act` is as for action().
    template <class Act>
    void add_action(std::string name, std::string description, Act act) {
        add({Kind::action, std::move(name), std::move(description),
             [act](Ports&) { return action({}, act); }});
    }

    /// A name that stands for a number in scripts and in a Switch's cases, as BehaviorTree.CPP's enums do.
    void add_constant(std::string name, double number) { constants_.emplace_back(std::move(name), number); }

    /// What add_constant() has added.
    const detail::Constants& constants() const { return constants_; }
    /// Every node, in the order in which they were added.
    const std::vector<NodeType>& types() const { return types_; }

    /// The node of this name; null if there is none.
    const NodeType* find(std::string_view name) const {
        for (const NodeType& type : types_) {
            if (type.name == name) return &type;
        }
        return nullptr;
    }

    /// The ports that a node's factory asks for.
    [[gnu::cold]] static std::vector<PortModel> ports_of(const NodeType& type) {
        Ports ports;
        const int children = type.kind == Kind::control ? 2 : type.kind == Kind::decorator ? 1 : 0;
        for (int i = 0; i < children; ++i) ports.children_.push_back(always_success());
        type.make(ports);
        return std::move(ports.models_);
    }

private:
    std::vector<NodeType> types_;
    detail::Constants constants_;
};

}  // namespace tankyard::bt
