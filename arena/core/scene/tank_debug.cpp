#include "core/scene/tank_debug.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_log_lines = 500;
constexpr size_t max_values = 200;
constexpr size_t max_drawings = 8192;
constexpr size_t max_tree_nodes = 10'000;
constexpr size_t max_debug_text_bytes = 500;
constexpr float max_drawing_coordinate = 1e5F;

std::string shown(const TankyardRecord& record, TankyardSpan span) {
    return printable(shortened(detail::text_of(record, span), max_debug_text_bytes));
}

void take_value(std::vector<DebugValue>& values, DebugValue value) {
    const auto same = std::ranges::find(values, value.name, &DebugValue::name);
    if (same != values.end()) {
        *same = std::move(value);
    } else if (values.size() < max_values) {
        values.push_back(std::move(value));
    }
}

void take_drawing(std::vector<Drawing>& drawings, const TankyardDrawing& given) {
    const auto is_sane = [](float number) { return std::fabs(number) <= max_drawing_coordinate; };
    if (drawings.size() < max_drawings &&
        std::ranges::all_of(std::array{given.x, given.y, given.a, given.b}, is_sane)) {
        drawings.push_back({given, shown(given.record, given.text)});
    }
}

void take_node(std::vector<TreeNode>& tree, const TankyardTreeNode& given) {
    if (given.depth == 0) tree.clear();
    if (tree.size() == max_tree_nodes) return;
    const uint32_t depth = tree.empty() ? 0 : std::min(given.depth, tree.back().depth + 1);
    tree.push_back({depth, shown(given.record, given.type), shown(given.record, given.label)});
}

uint8_t status_in(const std::string& statuses, size_t node) {
    return node < statuses.size() ? static_cast<uint8_t>(statuses[node]) : uint8_t{TANKYARD_NODE_IDLE};
}

}  // namespace

std::optional<double> number_shown(std::string_view text) {
    constexpr std::string_view degree_sign = "\xc2\xb0";
    if (text.ends_with(degree_sign)) text.remove_suffix(degree_sign.size());
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

DebugValue debug_value_of(const TankyardRecord& record) {
    const auto& given = detail::record_as<TankyardNamedText>(record);
    return {shown(record, given.name), shown(record, given.text)};
}

void TankDebug::take(const TankyardRecord& record, Moment now) {
    using detail::record_as;
    switch (record.kind) {
        case TANKYARD_OUTPUT_LOG:
            if (log.size() == max_log_lines) log.erase(log.begin());
            log.push_back(
                std::make_shared<LogLine>(LogLine{now, shown(record, record_as<TankyardText>(record).text)}));
            break;
        case TANKYARD_OUTPUT_VALUE: take_value(values, debug_value_of(record)); break;
        case TANKYARD_OUTPUT_DRAWING: take_drawing(drawings, record_as<TankyardDrawing>(record)); break;
        case TANKYARD_OUTPUT_TREE_NODE: take_node(tree, record_as<TankyardTreeNode>(record)); break;
        case TANKYARD_OUTPUT_TREE_STATUS:
            statuses = detail::text_of(record, record_as<TankyardText>(record).text).substr(0, tree.size());
            break;
        case TANKYARD_OUTPUT_TREE_REASON:
            if (const auto& given = record_as<TankyardTreeReason>(record); given.node < tree.size())
                reasons[given.node] = shown(record, given.text);
            break;
        default: break;
    }
}

void TankDebug::next_turn() {
    drawings.clear();
    previous_statuses = std::exchange(statuses, {});
    reasons.clear();
}

uint8_t TankDebug::status_of(size_t node) const {
    return status_in(statuses, node);
}

std::string_view TankDebug::reason_of(size_t node) const {
    const auto found = reasons.find(node);
    return found == reasons.end() ? std::string_view() : found->second;
}

bool TankDebug::has_started(size_t node) const {
    const uint8_t now = status_of(node);
    const uint8_t before = status_in(previous_statuses, node);
    const bool ran = now >= TANKYARD_NODE_RUNNING && now <= TANKYARD_NODE_FAILURE && !reasons.contains(node);
    return ran && now != before && before != TANKYARD_NODE_RUNNING;
}

}  // namespace tankyard::arena
