// The checks of a script that need the whole tree: names that nothing sets, and texts where numbers belong.
#pragma once

#include <tankyard/bt/detail/script/parser.hpp>

namespace tankyard::bt::detail {

inline constexpr const char* mixed_addition = "'+' cannot join a number and a text; write .. for that";

inline std::string not_a_number(const Step& step) {
    if (step.op == Op::load && step.result.is_text)
        return "a number is needed here, but " + in_quotes(step.slot->key) + " is " +
               in_quotes(step.result.text);
    return "a number is needed here, but " + (step.op == Op::load ? in_quotes(step.slot->key) : "this") +
           " is a text";
}

/// Each method throws MistakeAt.
class ScriptCheck {
public:
    [[gnu::cold]] ScriptCheck(Steps& steps, const Scope& scope) : steps_(steps), scope_(scope) {
        for (Step& step : steps) {
            try {
                check(step);
            } catch (const Error& error) {
                throw MistakeAt{step.at, error.what()};
            }
        }
    }

private:
    [[gnu::cold]] void check(Step& step) {
        if (step.slot && !step.slot->provided) refuse_unknown(step);
        step.kinds = kinds_of(step, steps_, step.slot ? settle_kinds(*step.slot) : 0);
        if ((step.kinds & text_kind) != 0) step.result.text.reserve(reserved_text_bytes);
        if (step.op == Op::load && step.slot->is_set) copy_value(step.slot->value, step.result);
        if (step.op == Op::store) check_stored(step.operands[0], *step.slot);
        if (step.op == Op::add && step.kinds == 0) throw Error(mixed_addition);
        if (is_comparison(step.op)) check_compared(step);
        if (step.op < Op::call && step.op != Op::point) return;
        for (size_t i = 0; i < step.operand_count; ++i) {
            const Step& operand = steps_[step.operands[i]];
            if (operand.kinds == text_kind) throw MistakeAt{operand.at, not_a_number(operand)};
        }
    }

    [[noreturn, gnu::cold]] void refuse_unknown(const Step& step) const {
        const std::string& key = step.slot->key;
        if (step.op == Op::store)
            throw Error("there is no entry " + in_quotes(key) + " to change; write := to make one");
        for (const std::string& sense : Sense::names()) {
            if (sense.ends_with('.' + key)) throw Error(unknown_entry(key, scope_, {sense}));
        }
        throw Error(unknown_entry(key, scope_));
    }

    /// Each constant that may be stored must suit every port that reads the entry.
    [[gnu::cold]] void check_stored(uint32_t index, const Slot& slot) const {
        const Step& value = steps_[index];
        if (value.op == Op::choose) {
            check_stored(value.operands[1], slot);
            check_stored(value.operands[2], slot);
        }
        if (value.op != Op::constant) return;
        try {
            for (const Slot::Copy& copy : slot.copies) convert(value.result, slot, copy.type, nullptr);
        } catch (const Error& error) {
            throw MistakeAt{value.at, error.what()};
        }
    }

    [[gnu::cold]] void check_compared(const Step& step) const {
        for (size_t i = 0; i < 2; ++i) {
            const Step& word = steps_[step.operands[i]];
            if (word.op == Op::constant && !number_of(word.result) &&
                steps_[step.operands[1 - i]].kinds == number_kind)
                throw Error("this compares a number with the text " + in_quotes(word.result.text));
        }
    }

    Steps& steps_;
    const Scope& scope_;
};

}  // namespace tankyard::bt::detail
