#include "cli/terminal/tree_follower.hpp"

#include <fmt/format.h>

#include <tankyard/bt/tree.hpp>
#include <utility>

#include "support/text.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

std::string_view node_status_name(char status) {
    constexpr std::string_view names[] = {"idle", "running", "success", "failure", "halted", "skipped"};
    const auto index = static_cast<unsigned char>(status);
    return index < std::size(names) ? names[index] : "unknown";
}

}  // namespace

void TreeFollower::on_round_start(const Battle& /*battle*/) {
    states_.assign(outline_.size(), {});
}

void TreeFollower::on_output(const Battle& battle, size_t seat, detail::Records records) {
    using detail::record_as;
    if (seat != 0) return;
    for (const TankyardRecord& record : records) {
        if (record.kind == TANKYARD_OUTPUT_TREE_NODE) {
            add_node(record_as<TankyardTreeNode>(record));
            continue;
        }
        announce_tree();
        if (record.kind == TANKYARD_OUTPUT_TREE_STATUS) {
            take_statuses(battle, detail::text_of(record, record_as<TankyardText>(record).text));
        } else if (record.kind == TANKYARD_OUTPUT_VALUE) {
            take_value(battle, record_as<TankyardNamedText>(record));
        } else if (record.kind == TANKYARD_OUTPUT_TREE_REASON) {
            const auto& reason = record_as<TankyardTreeReason>(record);
            if (reason.node < states_.size())
                states_[reason.node].next_reason = printable(detail::text_of(record, reason.text));
        }
    }
    announce_tree();
}

void TreeFollower::on_fault(const Battle& /*battle*/, size_t /*seat*/, const Fault* fault) {
    if (fault)
        log_warning(fmt::format("{} faulted in round {}: {}", fault->bot, fault->round, fault->detail));
}

void TreeFollower::add_node(const TankyardTreeNode& node) {
    if (node.depth == 0) outline_.clear();
    const size_t deepest = outline_.empty() ? 0 : std::min(outline_.back().depth + 1, bt::max_depth);
    outline_.push_back({printable(detail::text_of(node.record, node.type)),
                        printable(detail::text_of(node.record, node.label)),
                        std::min<size_t>(node.depth, deepest)});
    is_new_ = true;
}

void TreeFollower::announce_tree() {
    if (!std::exchange(is_new_, false)) return;
    states_.assign(outline_.size(), {});
    on_tree(outline_);
}

void TreeFollower::take_statuses(const Battle& battle, std::string_view statuses) {
    for (size_t i = 0; i < std::min(statuses.size(), states_.size()); ++i) {
        NodeState& state = states_[i];
        const char before = std::exchange(state.status, statuses[i]);
        const bool same = before == state.status && state.reason == state.next_reason;
        state.reason = std::exchange(state.next_reason, {});
        if (same) continue;
        on_change(outline_[i], {battle.round_number(), battle.round().turn(), i, node_status_name(before),
                                node_status_name(state.status), state.reason});
    }
}

void TreeFollower::take_value(const Battle& battle, const TankyardNamedText& value) const {
    const std::string_view name = detail::text_of(value.record, value.name);
    // Other values come from the bot's own show().
    if (!has_tree() || battle.round_number() == 0 || !name.starts_with('{') || !name.ends_with('}')) return;
    on_entry({battle.round_number(), battle.round().turn(), printable(name.substr(1, name.size() - 2)),
              printable(detail::text_of(value.record, value.text))});
}

}  // namespace tankyard::arena
