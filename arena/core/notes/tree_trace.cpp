#include "core/notes/tree_trace.hpp"

#include <tankyard/detail/records.hpp>

#include <algorithm>

#include "support/text.hpp"

namespace tankyard::arena {

uint64_t TreeTrace::Traced::turns_run() const {
    return turns[TANKYARD_NODE_RUNNING] + turns[TANKYARD_NODE_SUCCESS] + turns[TANKYARD_NODE_FAILURE];
}

std::string TreeTrace::Traced::title() const {
    return label.empty() ? type : type + ' ' + in_quotes(label);
}

void TreeTrace::see(const TankyardRecord& record) {
    constexpr size_t most_nodes = 2000;
    constexpr size_t longest_text = 80;
    if (record.kind == TANKYARD_OUTPUT_TREE_NODE) {
        const auto& node = detail::record_as<TankyardTreeNode>(record);
        const auto text = [&](TankyardSpan span) {
            return printable(shortened(detail::text_of(record, span), longest_text));
        };
        if (node.depth == 0) nodes_.clear();
        if (nodes_.size() < most_nodes) nodes_.push_back({text(node.type), text(node.label), node.depth});
    } else if (record.kind == TANKYARD_OUTPUT_TREE_STATUS) {
        const std::string_view statuses =
            detail::text_of(record, detail::record_as<TankyardText>(record).text);
        for (size_t node = 0; node < std::min(nodes_.size(), statuses.size()); ++node) {
            const auto status = static_cast<unsigned char>(statuses[node]);
            if (status <= TANKYARD_NODE_SKIPPED) ++nodes_[node].turns[status];
        }
    }
}

std::optional<size_t> TreeTrace::parent_of(size_t node) const {
    for (size_t earlier = node; earlier-- > 0;) {
        if (nodes_[earlier].depth < nodes_[node].depth) return earlier;
    }
    return std::nullopt;
}

bool TreeTrace::has_run(std::initializer_list<std::string_view> types) const {
    return std::ranges::any_of(nodes_, [&](const Traced& node) {
        return node.turns_run() > 0 && std::ranges::count(types, node.type) > 0;
    });
}

std::optional<std::string> TreeTrace::why_it_never_fired() const {
    // In a shorter life, the gun may never have cooled.
    constexpr uint64_t fewest_turns = 60;
    if (nodes_.empty() || nodes_[0].turns_run() + nodes_[0].turns[TANKYARD_NODE_SKIPPED] < fewest_turns)
        return std::nullopt;
    std::optional<size_t> gun;
    for (size_t node = 0; node < nodes_.size(); ++node) {
        if (nodes_[node].type != "Fire" && nodes_[node].type != "Launch") continue;
        if (!gun || nodes_[node].turns_run() > nodes_[*gun].turns_run()) gun = node;
    }
    if (gun) return nodes_[*gun].turns_run() == 0 ? why_not_reached(*gun) : why_no_shot(*gun);
    if (has_run({"Ram"})) return std::nullopt;
    return "its tree has no Fire node";
}

std::string TreeTrace::why_not_reached(size_t node) const {
    const std::string opening = nodes_[node].type + " was never reached, since ";
    std::optional<size_t> parent = parent_of(node);
    for (; parent && nodes_[*parent].turns_run() == 0; parent = parent_of(node)) {
        if (nodes_[node].turns[TANKYARD_NODE_SKIPPED] > 0) break;
        node = *parent;
    }
    if (!parent || nodes_[node].turns[TANKYARD_NODE_SKIPPED] > 0)
        return opening + nodes_[node].title() + " was always skipped; look at its _while or _skipIf";

    std::optional<size_t> obstacle;
    for (size_t earlier = *parent + 1; earlier < node; ++earlier) {
        if (nodes_[earlier].depth == nodes_[node].depth && nodes_[earlier].turns_run() > 0)
            obstacle = earlier;
    }
    if (!obstacle) return opening + nodes_[*parent].title() + " above it never let it start";
    const Traced& before = nodes_[*obstacle];
    const std::string culprit = opening + before.title() + " before it in " + nodes_[*parent].title();
    const bool succeeds = before.turns[TANKYARD_NODE_SUCCESS] > 0;
    if (!succeeds && before.turns[TANKYARD_NODE_RUNNING] > 0)
        return culprit + " keeps running. Put Aim and Fire first, in a ReactiveSequence";
    if (succeeds) return culprit + " never failed";
    const bool is_blind = !has_run({"Sweep", "Lock", "TurnRadar", "TurnRadarTo"});
    return culprit + " always failed" + (is_blind ? ". Nothing turns the radar: put Sweep first" : "");
}

std::string TreeTrace::why_no_shot(size_t node) const {
    const Traced& gun = nodes_[node];
    if (gun.type == "Launch" && gun.turns[TANKYARD_NODE_SUCCESS] == 0)
        return "Launch always failed. It needs --rules guided, a cool gun and a scan in that turn";
    const uint64_t ticks = nodes_[0].turns_run();
    // The last is the deepest.
    const auto holder = std::find_if(nodes_.rbegin(), nodes_.rend(), [&](const Traced& other) {
        return 2 * other.turns[TANKYARD_NODE_RUNNING] > ticks;
    });
    if (holder != nodes_.rend() && 2 * gun.turns_run() < ticks) {
        return gun.type + " was reached only when the gun was not ready, and then the tree waited at " +
               holder->title() + ". A Sequence resumes at its running child; a ReactiveSequence starts again";
    }
    return gun.type + " was reached, but the gun was hot or still turning. Any later order to turn the gun " +
           "calls an aimed shot off";
}

}  // namespace tankyard::arena
