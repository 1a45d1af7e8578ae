// From XML elements to nodes, refusing all that it does not understand.
#pragma once

#include <tankyard/bt/detail/xml_attributes.hpp>
#include <tankyard/bt/scripts.hpp>

namespace tankyard::bt::detail {

inline constexpr size_t max_script_steps = 100'000;

class XmlBuilder {
public:
    XmlBuilder(const XmlDocument& document, const Registry& registry)
        : document_(document), registry_(registry) {}

    [[gnu::cold]] NodePtr build(Blackboard& board, const std::vector<XmlDocument::Setting>& settings) {
        for (const auto& setting : settings)
            BoardAccess::scope(board)->set_literal(setting.name, setting.value);
        NodePtr root = build_outermost(document_.trees_.at(document_.main()), board);
        check_whole_tree();
        // Unused trees are checked too, but not for their entries, which a SubTree tag may yet give.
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

    struct Check {
        std::function<void()> run;
        const NodeType* type;
        Element element;
    };

    [[gnu::cold]] NodePtr build_outermost(const Element& tree, Blackboard& board) {
        nodes_ = 0;
        return build_tree(tree, board, 0);
    }

    [[gnu::cold]] NodePtr build_tree(const Element& tree, Blackboard& board, size_t depth) {
        const std::string_view id = tree.attribute("ID");
        for (const auto& setting : document_.settings(id)) apply_default(setting, *BoardAccess::scope(board));
        built_.insert(id);
        open_.push_back(id);
        NodePtr root = build_node(tree.children().front(), board, depth);
        open_.pop_back();
        return root;
    }

    [[gnu::cold]] static void apply_default(const XmlDocument::Setting& setting, Scope& scope) {
        const auto is_it = [&](const auto& slot) { return slot.first == setting.name; };
        if (scope.shares_all || std::any_of(scope.slots.begin(), scope.slots.end(), is_it)) return;
        if (const auto key = entry_key(setting.name, setting.value)) {
            if (scope.outer) scope.slots.emplace_back(setting.name, scope.outer->slot(*key));
        } else {
            scope.set_literal(setting.name, setting.value);
        }
    }

    [[gnu::cold]] NodePtr build_node(const Element& element, Blackboard& board, size_t depth) {
        constexpr size_t max_in_all_trees = 10 * max_nodes;
        if (depth >= max_depth) element.fail("the tree is nested deeper than " + std::to_string(max_depth));
        if (++nodes_ > max_nodes || ++nodes_in_all_trees_ > max_in_all_trees) {
            element.fail("with its subtrees written out, a tree may have at most " +
                         std::to_string(max_nodes) + " nodes, and all the trees together " +
                         std::to_string(max_in_all_trees));
        }
        const std::vector<Attribute> attributes = attributes_of(element);
        NodePtr node = is_subtree_tag(element.tag()) ? build_subtree(element, attributes, board, depth)
                                                     : build_registered(element, attributes, board, depth);
        node = with_hooks(std::move(node), element, attributes, BoardAccess::scope(board));
        if (const auto name = element.attribute("name"); !name.empty()) node->set_label(std::string(name));
        return node;
    }

    [[gnu::cold]] NodePtr build_subtree(const Element& element, const std::vector<Attribute>& attributes,
                                        Blackboard& board, size_t depth) {
        const std::string_view id = element.attribute("ID");
        const Element& tree = document_.find_tree(id, element);
        if (!element.children().empty()) element.fail("SubTree takes no children");
        if (std::find(open_.begin(), open_.end(), id) != open_.end()) {
            std::string cycle;
            for (const std::string_view waiting : open_) cycle.append(waiting).append(" -> ");
            element.fail("the subtrees form a cycle: " + cycle.append(id));
        }
        Blackboard inner = board.inner();
        Scope& scope = *BoardAccess::scope(inner);
        const int use = ++uses_[id];
        scope.name = use == 1 ? std::string(id) : std::string(id) + '#' + std::to_string(use);
        for (const auto& [name, text] : attributes) {
            if (text.empty() || hook_of(name)) continue;
            refuse_misspelt_attribute(element, name);
            if (is_autoremap(name)) {
                const auto shares_all = PortType<bool>::parse(text);
                if (!shares_all)
                    element.fail(in_quotes(name) + " must be true or false, not " + in_quotes(text));
                scope.shares_all = scope.shares_all || *shares_all;
            } else if (const auto key = entry_key(name, text)) {
                scope.slots.emplace_back(name, scope.outer->slot(*key));
            } else {
                scope.set_literal(name, text);
            }
        }
        return subtree(std::string(id), build_tree(tree, inner, depth + 1));
    }

    [[gnu::cold]] NodePtr build_registered(const Element& element, const std::vector<Attribute>& attributes,
                                           Blackboard& board, size_t depth) {
        const NodeType& type = type_of(element);
        const auto& scope = BoardAccess::scope(board);
        Ports ports;
        ports.scope_ = scope.get();
        ports.constants_ = &registry_.constants();
        ports.compile_ = [&](std::string_view script) { return compile(element, script, scope); };
        ports.attributes_ = attributes;
        check_port_names(element, type, attributes);
        for (const Element& child : children_of(element, type)) {
            ports.children_.push_back(build_node(child, board, depth + 1));
        }
        NodePtr node;
        try {
            node = type.make(ports);
        } catch (const ScriptError&) {
            throw;
        } catch (const Error& error) {
            fail_as(type.name, element, error);
        }
        for (auto& slot : ports.read_) reads_.push_back({std::move(slot), scope, element});
        for (auto& check : ports.checks_) checks_.push_back({std::move(check), &type, element});
        node->set_type(type.name);
        node->set_label(summary_of(attributes));
        return node;
    }

    [[noreturn]] static void fail_as(const std::string& type, const Element& element, const Error& error) {
        const std::string problem = error.what();
        element.fail(problem.starts_with(type) ? problem : type + ": " + problem);
    }

    /// `script` is part of an attribute's value in `element`.
    [[gnu::cold]] Code compile(const Element& element, std::string_view script,
                               const std::shared_ptr<Scope>& scope) {
        const char* value = nullptr;
        for (const pugi::xml_attribute attribute : element.node.attributes()) {
            if (trimmed(attribute.value()).data() == script.data()) value = attribute.value();
        }
        const auto locate = [file = element.file->shared_from_this(), node = element.node, value,
                             blanks = static_cast<size_t>(script.data() - value)](size_t at) {
            return file->locate(node, value, blanks + at);
        };
        programs_.push_back(std::make_shared<Program>(script, scope, registry_.constants(), locate));
        script_steps_ += programs_.back()->size();
        if (script_steps_ > max_script_steps) {
            element.fail("with subtrees written out, the scripts may have at most " +
                         std::to_string(max_script_steps) + " values and operators in all");
        }
        return Code(programs_.back());
    }

    /// Adds the node's pre- and post-conditions, and keeps up to date each sense that a port reads.
    [[gnu::cold]] NodePtr with_hooks(NodePtr node, const Element& element,
                                     const std::vector<Attribute>& attributes,
                                     const std::shared_ptr<Scope>& scope) {
        for (const auto& [name, text] : attributes) {
            if (text.empty()) continue;
            if (const auto when = hook_of(name)) {
                node = HookList::attach(*when, compile(element, text, scope), std::move(node));
            } else if (const auto key = entry_key(name, text); key && Sense::named(*key)) {
                const auto slot = scope->slot(*key);
                if (slot->provided && !sense_slots_.contains(slot.get())) continue;
                sense_slots_.insert(slot.get());
                node = copying_sense(When::before, *key, Variable(slot), std::move(node));
            }
        }
        return node;
    }

    [[gnu::cold]] const NodeType& type_of(const Element& element) const {
        const bool by_id = is_one_of(element.tag(), kind_tags);
        const std::string_view name = by_id ? element.attribute("ID") : element.tag();
        if (name.empty()) element.fail(std::string(element.tag()) + " needs an 'ID'");
        if (const NodeType* type = registry_.find(name)) return *type;
        refuse_unsupported(element, name);
        if (document_.trees_.contains(name)) {
            element.fail(in_quotes(name) + " is a tree; write <SubTree ID=\"" + std::string(name) + "\"/>");
        }
        std::vector<std::string_view> names = {"SubTree"};
        for (const NodeType& type : registry_.types()) names.emplace_back(type.name);
        element.fail("unknown node " + in_quotes(name) + suggestion(name, names));
    }

    /// What can be known only when every node has been made.
    [[gnu::cold]] void check_whole_tree() const {
        for (const Read& read : reads_) {
            // As in BehaviorTree.CPP, a port makes its entry, so a script may set that with a plain `=`.
            if (read.slot->kinds != 0) read.slot->provided = true;
            if (read.slot->provided) continue;
            const std::string& key = read.slot->key;
            const bool computes =
                key.find_first_of("+*/()") != std::string::npos || key.find(" - ") != std::string::npos;
            if (computes)
                read.element.fail("braces hold only an entry's name, not " + in_quotes(key) +
                                  "; work it out in a Script");
            read.element.fail(key.find('.') == std::string::npos ? unknown_entry(key, *read.scope)
                                                                 : unknown_sense(key));
        }
        for (const auto& program : programs_) program->check();
        for (const Check& check : checks_) {
            try {
                check.run();
            } catch (const Error& error) {
                fail_as(check.type->name, check.element, error);
            }
        }
    }

    const XmlDocument& document_;
    const Registry& registry_;
    /// The trees that are waiting for the one being built.
    std::vector<std::string_view> open_;
    std::set<std::string_view> built_;
    std::map<std::string_view, int> uses_;
    std::vector<Read> reads_;
    std::vector<Check> checks_;
    std::vector<std::shared_ptr<Program>> programs_;
    std::set<const Slot*> sense_slots_;
    size_t script_steps_ = 0;
    size_t nodes_ = 0;
    size_t nodes_in_all_trees_ = 0;
};

}  // namespace tankyard::bt::detail
