// From XML elements to nodes, refusing all that it does not understand.
#pragma once

#include <tankyard/bt/decorators.hpp>
#include <tankyard/bt/registry.hpp>
#include <tankyard/bt/tree.hpp>
#include <tankyard/bt/xml_document.hpp>

namespace tankyard::bt::detail {

/// By Kind.
inline constexpr std::string_view kind_tags[] = {"Action", "Condition", "Decorator", "Control"};

template <size_t Count>
bool is_one_of(std::string_view name, const std::string_view (&names)[Count]) {
    return std::find(names, names + Count, name) != names + Count;
}

/// What BehaviorTree.CPP has and this does not.
inline bool is_unsupported_node(std::string_view name) {
    return is_one_of(
        name, {"Script",        "ScriptCondition", "Precondition",      "SetBlackboard",   "UnsetBlackboard",
               "Switch2",       "Switch3",         "Switch4",           "Switch5",         "Switch6",
               "LoopInt",       "LoopBool",        "LoopDouble",        "LoopString",      "AsyncSequence",
               "AsyncFallback", "WasEntryUpdated", "SkipUnlessUpdated", "WaitValueUpdate", "ManualSelector"});
}

inline bool is_script_attribute(std::string_view name) {
    return is_one_of(name, {"_skipIf", "_successIf", "_failureIf", "_while", "_onSuccess", "_onFailure",
                            "_onHalted", "_post"});
}

class XmlBuilder {
public:
    XmlBuilder(const XmlDocument& document, const Registry& registry)
        : document_(document), registry_(registry) {}

    NodePtr build(Blackboard& board, const std::vector<XmlDocument::Setting>& settings) {
        for (const auto& setting : settings) board.scope_->set_literal(setting.name, setting.value);
        NodePtr root = build_outermost(document_.trees_.at(document_.main()), board);
        check_reads();
        // A mistake in a tree that nothing uses yet is a mistake all the same.
        for (const auto& [id, tree] : document_.trees_) {
            Blackboard unused;
            if (!built_.contains(id)) build_outermost(tree, unused);
        }
        return root;
    }

private:
    struct Read {
        std::shared_ptr<Slot> slot;
        std::shared_ptr<Scope> scope;
        Element element;
    };

    NodePtr build_outermost(const Element& tree, Blackboard& board) {
        nodes_ = 0;
        return build_tree(tree, board, 0);
    }

    NodePtr build_tree(const Element& tree, Blackboard& board, size_t depth) {
        const std::string_view id = tree.attribute("ID");
        for (const auto& setting : document_.settings(id)) apply_default(setting, *board.scope_);
        built_.insert(id);
        open_.push_back(id);
        NodePtr root = build_node(tree.children().front(), board, depth);
        open_.pop_back();
        return root;
    }

    static void apply_default(const XmlDocument::Setting& setting, Scope& scope) {
        const auto is_it = [&](const auto& slot) { return slot.first == setting.name; };
        if (scope.shares_all || std::any_of(scope.slots.begin(), scope.slots.end(), is_it)) return;
        if (const auto key = entry_key(setting.name, setting.value)) {
            if (scope.outer) scope.slots.emplace_back(setting.name, scope.outer->slot(*key));
        } else {
            scope.set_literal(setting.name, setting.value);
        }
    }

    NodePtr build_node(const Element& element, Blackboard& board, size_t depth) {
        constexpr size_t max_in_all_trees = 10 * max_nodes;
        if (depth >= max_depth) element.fail("the tree is nested deeper than " + std::to_string(max_depth));
        if (++nodes_ > max_nodes || ++nodes_in_all_trees_ > max_in_all_trees) {
            element.fail("with its subtrees written out, a tree may have at most " +
                         std::to_string(max_nodes) + " nodes, and all the trees together " +
                         std::to_string(max_in_all_trees));
        }
        NodePtr node = element.tag() == "SubTree" ? build_subtree(element, board, depth)
                                                  : build_registered(element, board, depth);
        if (const auto name = element.attribute("name"); !name.empty()) node->set_label(std::string(name));
        return node;
    }

    NodePtr build_subtree(const Element& element, Blackboard& board, size_t depth) {
        const std::string_view id = element.attribute("ID");
        const Element& tree = document_.find_tree(id, element);
        if (!element.children().empty()) element.fail("SubTree takes no children");
        if (std::find(open_.begin(), open_.end(), id) != open_.end()) {
            std::string cycle;
            for (const std::string_view waiting : open_) cycle.append(waiting).append(" -> ");
            element.fail("the subtrees form a cycle: " + cycle.append(id));
        }
        Blackboard inner = board.inner();
        for (const auto& [name, text] : ports_of(element)) {
            if (text.empty()) continue;
            if (name == "_autoremap") {
                const auto shares_all = PortType<bool>::parse(text);
                if (!shares_all) element.fail("'_autoremap' must be true or false, not " + in_quotes(text));
                inner.scope_->shares_all = *shares_all;
            } else if (const auto key = entry_key(name, text)) {
                inner.scope_->slots.emplace_back(name, board.scope_->slot(*key));
            } else {
                inner.scope_->set_literal(name, text);
            }
        }
        return subtree(std::string(id), build_tree(tree, inner, depth + 1));
    }

    NodePtr build_registered(const Element& element, Blackboard& board, size_t depth) {
        const NodeType& type = type_of(element);
        Ports ports;
        ports.scope_ = board.scope_.get();
        ports.attributes_ = ports_of(element);
        check_port_names(element, type, ports.attributes_);
        for (const Element& child : children_of(element, type)) {
            ports.children_.push_back(build_node(child, board, depth + 1));
        }
        NodePtr node;
        try {
            node = type.make(ports);
        } catch (const Error& error) {
            const std::string problem = error.what();
            element.fail(problem.starts_with(type.name) ? problem : type.name + ": " + problem);
        }
        for (auto& slot : ports.read_) reads_.push_back({std::move(slot), board.scope_, element});
        node->set_type(type.name);
        node->set_label(summary_of(ports.attributes_));
        return node;
    }

    const NodeType& type_of(const Element& element) const {
        const bool by_id = is_one_of(element.tag(), kind_tags);
        const std::string_view name = by_id ? element.attribute("ID") : element.tag();
        if (name.empty()) element.fail(std::string(element.tag()) + " needs an 'ID'");
        if (const NodeType* type = registry_.find(name)) return *type;
        if (is_unsupported_node(name))
            element.fail("BehaviorTree.CPP's " + in_quotes(name) + " is not supported");
        if (document_.trees_.contains(name)) {
            element.fail(in_quotes(name) + " is a tree; write <SubTree ID=\"" + std::string(name) + "\"/>");
        }
        std::vector<std::string_view> names = {"SubTree"};
        for (const NodeType& type : registry_.types()) names.emplace_back(type.name);
        element.fail("unknown node " + in_quotes(name) + suggestion(name, names));
    }

    static std::vector<Element> children_of(const Element& element, const NodeType& type) {
        std::vector<Element> children = element.children();
        if (type.kind == Kind::control) {
            if (children.empty()) element.fail(type.name + " needs at least 1 child");
        } else if (const bool decorator = type.kind == Kind::decorator;
                   children.size() != (decorator ? 1 : 0)) {
            element.fail(type.name + (decorator ? " takes 1 child, not " : " takes no children, but has ") +
                         std::to_string(children.size()));
        }
        return children;
    }

    /// Its attributes, but for those that name it or that only editors use.
    static std::vector<Attribute> ports_of(const Element& element) {
        std::vector<Attribute> ports;
        size_t count = 0;
        for (const pugi::xml_attribute attribute : element.node.attributes()) {
            const std::string_view name = attribute.name();
            if (name != "_description") XmlDocument::check_limits(element, ++count, name, attribute.value());
            if (element.node.attribute(attribute.name()) != attribute)
                element.fail(in_quotes(name) + " is given twice");
            if (name == "_description") continue;
            const std::string_view text = trimmed(attribute.value());
            if (is_script_attribute(name)) {
                if (text.empty()) continue;
                element.fail("BehaviorTree.CPP's scripts, such as " + in_quotes(name) +
                             ", are not supported; use a condition in a ReactiveSequence");
            }
            if (is_one_of(name, {"ID", "name", "_uid", "_fullpath", "_collapsed"})) continue;
            ports.push_back({name, text});
        }
        return ports;
    }

    static void check_port_names(const Element& element, const NodeType& type,
                                 const std::vector<Attribute>& given) {
        if (given.empty()) return;
        std::vector<std::string> names;
        for (PortModel& port : Registry::ports_of(type)) names.push_back(std::move(port.name));
        for (const Attribute& attribute : given) {
            if (std::find(names.begin(), names.end(), attribute.name) != names.end()) continue;
            element.fail(type.name + " has no port " + in_quotes(attribute.name) +
                         (names.empty() ? "; it takes none" : suggestion(attribute.name, names)));
        }
    }

    /// "turns=20", as the label of a node that has no name.
    static std::string summary_of(const std::vector<Attribute>& ports) {
        std::string summary;
        for (const auto& [name, text] : ports) {
            if (!text.empty())
                summary.append(summary.empty() ? "" : " ").append(name).append("=").append(text);
        }
        return summary;
    }

    void check_reads() const {
        for (const Read& read : reads_) {
            if (read.slot->provided) continue;
            const std::string& key = read.slot->key;
            const auto keys = provided_keys(*read.scope);
            const bool not_passed = std::find(keys.begin(), keys.end(), key) != keys.end();
            read.element.fail("nothing gives the entry " + in_quotes(key) + " a value" +
                              (not_passed ? "; pass it on in the SubTree tag" : suggestion(key, keys)));
        }
    }

    static std::vector<std::string_view> provided_keys(const Scope& innermost) {
        std::vector<std::string_view> keys;
        for (const Scope* scope = &innermost; scope; scope = scope->outer.get()) {
            for (const auto& [key, slot] : scope->slots) {
                if (slot->provided) keys.emplace_back(key);
            }
        }
        return keys;
    }

    const XmlDocument& document_;
    const Registry& registry_;
    /// The trees that are waiting for the one being built.
    std::vector<std::string_view> open_;
    std::set<std::string_view> built_;
    std::vector<Read> reads_;
    size_t nodes_ = 0;
    size_t nodes_in_all_trees_ = 0;
};

}  // namespace tankyard::bt::detail
