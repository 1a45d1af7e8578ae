// One element's attributes and children, checked against its type and the format.
#pragma once

#include <tankyard/bt/detail/script/program.hpp>
#include <tankyard/bt/registry.hpp>
#include <tankyard/bt/xml_document.hpp>

#include <algorithm>

namespace tankyard::bt::detail {

/// By Kind.
inline constexpr std::string_view kind_tags[] = {"Action", "Condition", "Decorator", "Control"};

template <size_t Count>
bool is_one_of(std::string_view name, const std::string_view (&names)[Count]) {
    return std::find(names, names + Count, name) != names + Count;
}

/// With format 3's two names for it.
inline bool is_autoremap(std::string_view attribute) {
    return is_one_of(attribute, {"_autoremap", "__autoremap", "__shared_blackboard"});
}

inline std::optional<When> hook_of(std::string_view attribute) {
    for (size_t i = 0; i < std::size(hook_attributes); ++i) {
        if (hook_attributes[i] == attribute) return static_cast<When>(i);
    }
    return std::nullopt;
}

/// What to write in place of a node or a port that BehaviorTree.CPP has, or had, and this does not. Empty for
/// any other name.
inline std::string_view replacement_for(std::string_view name) {
    if (name == "ManualSelector") return "it asks at a terminal; use a Switch2";
    if (name.starts_with("BlackboardCheck")) return "it is format 3's; use a Precondition";
    if (name == "ConsumeQueue") return "use a LoopDouble or a LoopString";
    if (name == "threshold" || name == "success_threshold") return "it is format 3's; write 'success_count'";
    if (name == "failure_threshold") return "it is format 3's; write 'failure_count'";
    return {};
}

[[gnu::cold]] inline void refuse_unsupported(const Element& element, std::string_view name) {
    const std::string_view advice = replacement_for(name);
    if (!advice.empty())
        element.fail("BehaviorTree.CPP's " + in_quotes(name) + " is not supported: " + std::string(advice));
}

/// A SubTree takes any attribute as an entry, so `_skipif` would otherwise do nothing, silently.
[[gnu::cold]] inline void refuse_misspelt_attribute(const Element& element, std::string_view name) {
    constexpr size_t longest = 25;
    if (is_autoremap(name) || name.size() > longest) return;
    std::vector<std::string_view> known(std::begin(hook_attributes), std::end(hook_attributes));
    known.insert(known.end(), {"_autoremap", "__shared_blackboard"});
    for (const std::string_view meant : known) {
        // An entry may well be called "_cost", which is one letter from "_post".
        const size_t slips = meant.size() > 6 ? 1 : 0;
        const bool is_near = name.starts_with('_') ? tankyard::detail::edit_distance(name, meant) <= slips
                                                   : slips > 0 && name == meant.substr(1);
        if (is_near)
            element.fail("unknown attribute " + in_quotes(name) + "; did you mean " + in_quotes(meant) + "?");
    }
}

[[gnu::cold]] inline std::vector<Element> children_of(const Element& element, const NodeType& type) {
    std::vector<Element> children = element.children();
    if (type.kind == Kind::control) {
        if (children.empty()) element.fail(type.name + " needs at least 1 child");
    } else if (const bool decorator = type.kind == Kind::decorator; children.size() != (decorator ? 1 : 0)) {
        element.fail(type.name + (decorator ? " takes 1 child, not " : " takes no children, but has ") +
                     std::to_string(children.size()));
    }
    return children;
}

/// Its attributes, but for those that name it or that only editors use.
[[gnu::cold]] inline std::vector<Attribute> attributes_of(const Element& element) {
    std::vector<Attribute> ports;
    size_t count = 0;
    for (const pugi::xml_attribute attribute : element.node.attributes()) {
        const std::string_view name = attribute.name();
        // A script has a limit of its own.
        const bool is_script =
            hook_of(name) || ((name == "code" || name == "if") && !is_subtree_tag(element.tag()));
        if (name != "_description") check_limits(element, ++count, name, is_script ? "" : attribute.value());
        if (element.node.attribute(attribute.name()) != attribute)
            element.fail(in_quotes(name) + " is given twice");
        if (name == "_description") continue;
        const std::string_view text = trimmed(attribute.value());
        if (is_one_of(name, {"ID", "name", "_uid", "_fullpath", "_collapsed"})) continue;
        ports.push_back({name, text});
    }
    return ports;
}

[[gnu::cold]] inline void check_port_names(const Element& element, const NodeType& type,
                                           const std::vector<Attribute>& given) {
    if (given.empty()) return;
    std::vector<std::string> names;
    for (PortModel& port : Registry::ports_of(type)) names.push_back(std::move(port.name));
    for (const Attribute& attribute : given) {
        if (hook_of(attribute.name) || std::find(names.begin(), names.end(), attribute.name) != names.end())
            continue;
        refuse_misspelt_attribute(element, attribute.name);
        refuse_unsupported(element, attribute.name);
        element.fail(type.name + " has no port " + in_quotes(attribute.name) +
                     (names.empty() ? "; it takes none" : suggestion(attribute.name, names)));
    }
}

/// "turns=20", as the label of a node that has no name. A script needs no "code=".
[[gnu::cold]] inline std::string summary_of(const std::vector<Attribute>& ports) {
    std::string summary;
    for (const auto& [name, text] : ports) {
        if (text.empty()) continue;
        if (!summary.empty()) summary += ' ';
        if (name != "code") summary.append(name).append("=");
        summary += on_one_line(text);
    }
    return summary;
}

}  // namespace tankyard::bt::detail
