#include "core/referee/result.hpp"

#include <algorithm>

namespace tankyard::arena {
namespace {

constexpr std::array<std::string_view, 9> fault_cause_names{"crash",          "exception",      "exit",
                                                            "stack_overflow", "time",           "blocked",
                                                            "memory",         "forbidden_call", "protocol"};

}  // namespace

std::string_view name_of(FaultCause cause) {
    return fault_cause_names.at(static_cast<size_t>(cause));
}

std::optional<FaultCause> fault_cause_named(std::string_view name) {
    for (size_t i = 0; i < fault_cause_names.size(); ++i) {
        if (fault_cause_names[i] == name) return static_cast<FaultCause>(i);
    }
    return std::nullopt;
}

bool has_faults(const BattleResult& result) {
    return std::ranges::any_of(result.sides, [](const SideResult& side) { return !side.faults.empty(); });
}

bool depends_on_machine(const Fault& fault) {
    return fault.cause == FaultCause::time || fault.cause == FaultCause::blocked;
}

bool depends_on_machine(const BattleResult& result) {
    return std::ranges::any_of(result.sides, [](const SideResult& side) {
        return std::ranges::any_of(side.faults, [](const Fault& fault) { return depends_on_machine(fault); });
    });
}

std::string hash_text(uint64_t hash) {
    std::string text(16, '0');
    for (auto digit = text.rbegin(); hash != 0; ++digit, hash /= 16) *digit = "0123456789abcdef"[hash % 16];
    return text;
}

}  // namespace tankyard::arena
