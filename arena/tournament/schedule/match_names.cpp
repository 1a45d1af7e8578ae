#include "tournament/schedule/match_names.hpp"

#include <fmt/format.h>

#include <bit>

namespace tankyard::arena {
namespace {

/// In a knockout, byes included.
size_t places_in(const Plan& plan, size_t stage) {
    return std::bit_ceil(plan.entrants.size()) >> stage;
}

}  // namespace

size_t stage_count(const Plan& plan) {
    if (plan.pairings.format == Format::swiss) return static_cast<size_t>(plan.pairings.stages);
    if (plan.pairings.format != Format::knockout) return 1;
    return static_cast<size_t>(std::bit_width(plan.entrants.size() - 1));
}

bool is_for_third_place(const Plan& plan, size_t stage, size_t match) {
    return plan.pairings.third_place && stage + 1 == stage_count(plan) && match == 1;
}

std::string stage_name(const Plan& plan, size_t stage) {
    if (plan.pairings.format != Format::knockout) return fmt::format("Stage {}", stage + 1);
    switch (const size_t places = places_in(plan, stage)) {
        case 2: return "Final";
        case 4: return "Semi-finals";
        case 8: return "Quarter-finals";
        default: return fmt::format("Last {}", places);
    }
}

std::string match_name(const Plan& plan, size_t stage, size_t match) {
    if (is_for_third_place(plan, stage, match)) return "Match for third place";
    switch (plan.pairings.format == Format::knockout ? places_in(plan, stage) : 0) {
        case 2: return "Final";
        case 4: return fmt::format("Semi-final {}", match + 1);
        case 8: return fmt::format("Quarter-final {}", match + 1);
        default: return fmt::format("{}, match {}", stage_name(plan, stage), match + 1);
    }
}

}  // namespace tankyard::arena
