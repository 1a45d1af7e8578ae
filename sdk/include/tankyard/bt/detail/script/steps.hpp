// A parsed script: a list of steps, each of which keeps its own result for later steps to use.
#pragma once

#include <tankyard/bt/detail/script/functions.hpp>

namespace tankyard::bt::detail {

// clang-format off
enum class Op : uint8_t {
    constant, load, sense, store,
    /// `a ? b : c` is a, jump_unless, b, jump, c, choose. Jumps only go forward, so every script ends.
    jump_unless, jump, choose,
    add, join, point, x_of, y_of,
    equal, not_equal, less, greater, less_equal, greater_equal,
    /// This and those after it take only numbers, and give a number.
    call, negate, complement, logical_not, subtract, multiply, divide, remainder,
    bit_and, bit_or, bit_xor, logical_and, logical_or,
};
// clang-format on

inline bool is_comparison(Op op) {
    return op >= Op::equal && op <= Op::greater_equal;
}

struct Step {
    Op op{};
    /// The byte of the script that a mistake is blamed on.
    size_t at = 0;
    /// Earlier steps, by index.
    uint32_t operands[3] = {};
    uint32_t operand_count = 0;
    /// For a jump, the step to go on from.
    uint32_t next = 0;
    Kinds kinds = 0;
    /// For a load or a store. Program keeps it alive.
    Slot* slot = nullptr;
    const Function* function = nullptr;
    Sense sense{};
    Value result{};
};

using Steps = std::vector<Step>;

/// What a step may give, from what its operands may. `loaded` is what a load's entry may hold.
inline Kinds kinds_of(const Step& step, const Steps& steps, Kinds loaded) {
    const auto operand = [&](size_t i) { return steps[step.operands[i]].kinds; };
    switch (step.op) {
        case Op::constant: return step.result.is_text ? text_kind : number_kind;
        case Op::load: return loaded;
        case Op::sense: return step.sense.kinds();
        case Op::store: return operand(0);
        case Op::choose: return operand(1) | operand(2);
        case Op::add: return operand(0) & operand(1);
        case Op::join:
        case Op::point: return text_kind;
        default: return number_kind;
    }
}

}  // namespace tankyard::bt::detail
