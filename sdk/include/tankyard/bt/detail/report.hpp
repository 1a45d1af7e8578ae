// A tree as the window and `tankyard tree` see it: its shape, each turn's statuses, and its blackboard.
#pragma once

#include <tankyard/bt/blackboard.hpp>
#include <tankyard/bt/tree.hpp>

namespace tankyard::bt::detail {

/// At most `length` bytes of `text`, cut between two characters of UTF-8.
inline std::string_view cut(std::string_view text, size_t length) {
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) >> 6U) == 2)
        --length;
    return text.substr(0, length);
}

[[gnu::cold]] inline void report_shape(const Tree& tree, const tankyard::detail::Link& link) {
    // With these lengths the largest tree fits in one call's debug output.
    constexpr size_t longest_type = 31;
    constexpr size_t longest_label = 63;
    for (const Tree::Place& place : tree.places()) {
        auto* record = link.add<TankyardTreeNode>(
            TANKYARD_OUTPUT_TREE_NODE, {{&TankyardTreeNode::type, cut(place.node->type(), longest_type)},
                                        {&TankyardTreeNode::label, cut(place.node->label(), longest_label)}});
        if (record) record->depth = place.depth;
    }
}

/// `statuses` is a buffer that lasts from turn to turn.
[[gnu::cold]] inline void report_turn(const Tree& tree, const tankyard::detail::Link& link,
                                      std::string& statuses) {
    // With this length a reason for every node still leaves room for the statuses.
    constexpr size_t longest_reason = 95;
    statuses.clear();
    for (const Tree::Place& place : tree.places()) {
        if (const char* reason = tree.reason(*place.node)) {
            auto* record = link.add<TankyardTreeReason>(
                TANKYARD_OUTPUT_TREE_REASON, {{&TankyardTreeReason::text, cut(reason, longest_reason)}});
            if (record) record->node = static_cast<uint32_t>(statuses.size());
        }
        statuses += static_cast<char>(tree.shown(*place.node));
    }
    link.add_text(TANKYARD_OUTPUT_TREE_STATUS, statuses);
}

/// Sends each entry that has changed as a value named "{key}". A round starts with them all, so that it can
/// be watched without those before it.
[[gnu::cold]] inline void report_entries(const Scope& outermost, const tankyard::detail::Link& link) {
    std::string text;
    std::string name;
    for (const auto& slot : outermost.all_slots) {
        if (slot->written_by_cpp) {
            const Slot::Copy& copy = slot->copies.front();
            text = "(a C++ value)";
            if (copy.type.print) copy.type.print(copy.value.get(), text);
        } else if (slot->is_set) {
            text = slot->value.text;
            if (text.empty() && !slot->value.is_text) text = NumberText(slot->value.number).view();
        } else if (slot->literal && slot->writes == 0) {
            text = *slot->literal;
        } else if (slot->reported) {
            text = "(unset)";
        } else {
            continue;
        }
        if (link.seen.turn > 0 && slot->reported == text) continue;
        name.assign("{").append(slot->full_name).append("}");
        if (link.add<TankyardNamedText>(TANKYARD_OUTPUT_VALUE,
                                        {{&TankyardNamedText::name, name}, {&TankyardNamedText::text, text}}))
            slot->reported = text;
    }
}

}  // namespace tankyard::bt::detail
