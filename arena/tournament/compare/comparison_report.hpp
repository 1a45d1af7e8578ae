#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tournament/compare/comparison.hpp"

namespace tankyard::arena {

std::string comparison_text(const ComparisonSetup& setup, const Comparison& comparison);
nlohmann::ordered_json comparison_json(const ComparisonSetup& setup, const Comparison& comparison);

/// Without the verdict: the shares by opponent, the statistics that changed, and the faults.
std::string comparison_tables(const ComparisonSetup& setup, const Comparison& comparison);

/// "+1.25 ± 0.50"
std::string difference_text(const Estimate& difference);

}  // namespace tankyard::arena
