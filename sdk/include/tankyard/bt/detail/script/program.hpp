// One script, ready to run. It has no loops, and a run allocates only when a text outgrows its room.
#pragma once

#include <tankyard/bt/detail/script/check.hpp>
#include <tankyard/bt/hooks.hpp>

#include <functional>

namespace tankyard::bt::detail {

/// Names the place of a byte of a script, as in "tree.xml:4:22".
using Locate = std::function<std::string(size_t at)>;

/// `text` with each run of white space as one space.
[[gnu::cold]] inline std::string on_one_line(std::string_view text) {
    std::string line;
    for (const char c : trimmed(text)) {
        const bool blank = c == ' ' || c == '\t' || c == '\r' || c == '\n';
        if (!blank || line.back() != ' ') line += blank ? ' ' : c;
    }
    return line;
}

class Program final : public Runnable {
public:
    /// Throws ScriptError, as do check() and run().
    [[gnu::cold]] Program(std::string_view source, std::shared_ptr<Scope> scope, const Constants& constants,
                          Locate locate)
        : unchecked_scope_(std::move(scope)), locate_(std::move(locate)) {
        try {
            ScriptParser parser(source, *unchecked_scope_, constants);
            steps_ = std::move(parser.steps);
            slots_ = std::move(parser.slots);
        } catch (const MistakeAt& mistake) {
            fail(mistake);
        }
        text = on_one_line(source);
    }

    size_t size() const { return steps_.size(); }

    /// Call it once every node of the tree has been made.
    [[gnu::cold]] void check() {
        try {
            if (const auto scope = std::move(unchecked_scope_)) ScriptCheck(steps_, *scope);
        } catch (const MistakeAt& mistake) {
            fail(mistake);
        }
    }

    [[gnu::cold]] void on_tree_built(Context& context) override {
        check();
        for (const Step& step : steps_) {
            if (step.op == Op::sense && !events_) events_ = SharedPart::of<EventLog>(context);
        }
    }

    bool run(Context& context) override {
        size_t index = 0;
        try {
            while (index < steps_.size()) {
                Step& step = steps_[index];
                const bool jumps =
                    step.op == Op::jump || (step.op == Op::jump_unless && !is_true(operand(step, 0)));
                if (!jumps) work(step, context);
                index = jumps ? step.next : index + 1;
            }
        } catch (const Error& error) {
            fail({steps_[index].at, error.what()});
        } catch (const MistakeAt& mistake) {
            fail(mistake);
        }
        return is_true(steps_.back().result);
    }

private:
    [[noreturn, gnu::cold]] void fail(const MistakeAt& mistake) const {
        throw ScriptError(locate_(mistake.at) + ": " + mistake.message);
    }

    const Value& operand(const Step& step, size_t i) const { return steps_[step.operands[i]].result; }

    /// 0 for an operand that the step lacks.
    double number(const Step& step, size_t i) const {
        if (i >= step.operand_count) return 0;
        const Step& source = steps_[step.operands[i]];
        if (source.result.is_text) refuse_text(source);
        return source.result.number;
    }

    [[noreturn, gnu::cold]] static void refuse_text(const Step& source) {
        throw MistakeAt{source.at, not_a_number(source)};
    }

    void work(Step& step, Context& context) const {
        Value& result = step.result;
        switch (step.op) {
            case Op::constant:
            case Op::jump_unless:
            case Op::jump: return;
            case Op::load: return copy_value(read_slot(*step.slot), result);
            case Op::sense: {
                const TreeBot& bot = bot_of(context);
                return step.sense.read(bot, *events_, result);
            }
            case Op::store:
                write_slot(*step.slot, operand(step, 0));
                return copy_value(operand(step, 0), result);
            case Op::choose: return copy_value(operand(step, is_true(operand(step, 0)) ? 1 : 2), result);
            case Op::add: return add(operand(step, 0), operand(step, 1), result);
            case Op::join: return join(operand(step, 0), operand(step, 1), result);
            case Op::point: return set_point(result, {number(step, 0), number(step, 1)});
            case Op::x_of: result.number = point_in(operand(step, 0)).x; return;
            case Op::y_of: result.number = point_in(operand(step, 0)).y; return;
            default: break;
        }
        if (step.op < Op::call) {
            result.number = compare(step.op, operand(step, 0), operand(step, 1)) ? 1 : 0;
        } else {
            const Call call{number(step, 0), number(step, 1), number(step, 2), context};
            result.number =
                step.op == Op::call ? step.function->apply(call) : calculate(step.op, call.a, call.b);
        }
    }

    static void add(const Value& a, const Value& b, Value& sum) {
        if (!a.is_text && !b.is_text) return set_number(sum, a.number + b.number);
        if (!is_spelt(a) || !is_spelt(b)) throw Error(mixed_addition);
        join(a, b, sum);
    }

    static void join(const Value& a, const Value& b, Value& both) {
        both.is_text = true;
        both.text.clear();
        append_text(both.text, a);
        append_text(both.text, b);
        if (both.text.size() > max_text_bytes)
            throw Error("a text may have at most " + std::to_string(max_text_bytes) + " bytes");
    }

    static Vec2 point_in(const Value& value) {
        if (const auto point = PortType<Vec2>::parse(value.text)) return *point;
        throw Error("this needs " + PortType<Vec2>::allowed());
    }

    static bool compare(Op op, const Value& a, const Value& b) {
        if (op == Op::equal || op == Op::not_equal) return are_equal(a, b) == (op == Op::equal);
        const bool texts = a.is_text && b.is_text;
        const auto x = texts ? a.text.compare(b.text) : number_of(a);
        const auto y = texts ? 0 : number_of(b);
        if (!x || !y) throw Error("this compares a number with the text " + in_quotes(x ? b.text : a.text));
        return op == Op::less         ? *x < *y
               : op == Op::greater    ? *x > *y
               : op == Op::less_equal ? *x <= *y
                                      : *x >= *y;
    }

    static double calculate(Op op, double a, double b) {
        switch (op) {
            case Op::negate: return -a;
            case Op::logical_not: return a == 0 ? 1 : 0;
            case Op::subtract: return a - b;
            case Op::multiply: return a * b;
            case Op::divide: return a / b;
            case Op::remainder: return floored_remainder(a, b);
            case Op::logical_and: return a != 0 && b != 0 ? 1 : 0;
            case Op::logical_or: return a != 0 || b != 0 ? 1 : 0;
            case Op::complement: return static_cast<double>(~bits_of(std::trunc(a)));
            case Op::bit_and: return static_cast<double>(bits_of(a) & bits_of(b));
            case Op::bit_or: return static_cast<double>(bits_of(a) | bits_of(b));
            default: return static_cast<double>(bits_of(a) ^ bits_of(b));
        }
    }

    static int64_t bits_of(double number) {
        if (std::fabs(number) < 0x1p63 && number == std::floor(number)) return static_cast<int64_t>(number);
        throw Error("&, |, ^ and ~ work on the bits of whole numbers, not on " +
                    PortType<double>::text(number) + "; for logic write && or ||, and for a power pow(a, b)");
    }

    Steps steps_;
    std::vector<std::shared_ptr<Slot>> slots_;
    std::shared_ptr<EventLog> events_;
    /// Null once the script is checked.
    std::shared_ptr<Scope> unchecked_scope_;
    Locate locate_;
};

}  // namespace tankyard::bt::detail
