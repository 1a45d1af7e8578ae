#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tournament/compare/comparison.hpp"

namespace tankyard::arena {

std::string comparison_text(const ComparisonSetup& setup, const Comparison& comparison);
nlohmann::ordered_json comparison_json(const ComparisonSetup& setup, const Comparison& comparison);

/// Without the verdict: the values by opponent, the statistics that changed, and the faults.
std::string comparison_tables(const ComparisonSetup& setup, const Comparison& comparison);

/// "+1.25 ± 0.50 points of APS"
std::string difference_in_words(const ComparisonSetup& setup, const Comparison& comparison);

}  // namespace tankyard::arena
