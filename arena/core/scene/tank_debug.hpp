#pragma once

#include <tankyard/detail/records.hpp>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/replay/playback.hpp"
#include "core/scene/short_names.hpp"

namespace tankyard::arena {

/// The number in a value that a bot has shown, which may be an angle in degrees.
std::optional<double> number_shown(std::string_view text);

struct LogLine {
    Moment moment;
    std::string text;
};

struct DebugValue {
    std::string name;
    std::string text;
};

/// From a TANKYARD_OUTPUT_VALUE record.
DebugValue debug_value_of(const TankyardRecord& record);

struct Drawing {
    TankyardDrawing shape;
    std::string text;
};

struct TreeNode {
    uint32_t depth = 0;
    std::string type;
    std::string label;
};

/// What one bot has said about itself up to some turn: printable, finite and bounded. Copies share the log.
struct TankDebug {
    /// The latest lines, oldest first.
    std::vector<std::shared_ptr<const LogLine>> log;
    std::vector<DebugValue> values;
    std::vector<Drawing> drawings;
    /// Depth first.
    std::vector<TreeNode> tree;
    /// One TANKYARD_NODE_* for each node, or fewer.
    std::string statuses;
    std::string previous_statuses;
    /// For the nodes that were skipped in this turn, or gave a result without running.
    std::map<size_t, std::string> reasons;

    uint8_t status_of(size_t node) const;
    /// Empty if it has none.
    std::string_view reason_of(size_t node) const;
    /// Whether it began to run in this turn, or finished at once with another status than in the last.
    bool has_started(size_t node) const;

    void take(const TankyardRecord& record, Moment now);

    /// Forgets what lasts one turn.
    void next_turn();
};

}  // namespace tankyard::arena
