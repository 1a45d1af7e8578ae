// From a script's text to its steps. The operators and their precedence are BehaviorTree.CPP 4's.
#pragma once

#include <tankyard/bt/detail/script/steps.hpp>
#include <tankyard/bt/detail/script/tokens.hpp>
#include <tankyard/bt/detail/suggestions.hpp>

namespace tankyard::bt {

inline constexpr size_t max_script_bytes = 10'000;
inline constexpr size_t max_script_depth = 100;
/// On one blackboard, where a script is used.
inline constexpr size_t max_entries = 1000;

namespace detail {

/// Each method throws MistakeAt.
class ScriptParser {
public:
    [[gnu::cold]] ScriptParser(std::string_view source, Scope& scope, const Constants& constants)
        : tokenizer_(source), scope_(scope), constants_(constants) {
        if (source.size() > max_script_bytes)
            throw MistakeAt{0, "a script may have at most " + std::to_string(max_script_bytes) + " bytes"};
        advance();
        advance();
        statements();
    }

    /// The last gives the script's value.
    Steps steps;
    std::vector<std::shared_ptr<Slot>> slots;

private:
    struct Operator {
        std::string_view symbol;
        /// A higher one binds more tightly.
        int precedence;
        Op op;
    };
    static constexpr int assignment = 0;
    static constexpr int choice = 1;
    static constexpr int comparison = 4;
    static constexpr int prefix = 9;
    // clang-format off
    static constexpr Operator operators[] = {
        {"||", 2, Op::logical_or}, {"&&", 3, Op::logical_and},
        {"==", comparison, Op::equal}, {"!=", comparison, Op::not_equal},
        {"<", comparison, Op::less}, {"<=", comparison, Op::less_equal},
        {">", comparison, Op::greater}, {">=", comparison, Op::greater_equal},
        {"|", 5, Op::bit_or}, {"^", 5, Op::bit_xor}, {"&", 6, Op::bit_and},
        {"+", 7, Op::add}, {"-", 7, Op::subtract}, {"..", 7, Op::join},
        {"*", 8, Op::multiply}, {"/", 8, Op::divide}, {"%", 8, Op::remainder}};
    // clang-format on

    /// The semicolon may be left out before an assignment, or between one and a test. Anywhere else, a
    /// missing operator is more likely.
    [[gnu::cold]] void statements() {
        for (bool separated = true, follows_assignment = false; token_.kind != Token::Kind::end;) {
            const Token first = token_;
            const bool assigns = is_assignment(following_);
            if (!separated && (first.kind == Token::Kind::symbol || is_word_operator(first)))
                expected("an operator or ';'");
            const Op last = steps[expression(assignment)].op;
            const bool is_test = is_comparison(last) || last == Op::logical_and || last == Op::logical_or;
            if (!separated && !assigns && !(follows_assignment && is_test))
                throw MistakeAt{first.at, "expected an operator or ';' before " + in_quotes(first.text)};
            follows_assignment = assigns;
            for (separated = false; accept(";");) separated = true;
        }
        if (steps.empty()) throw MistakeAt{0, "the script is empty"};
    }

    /// Takes operators of at least this precedence. Gives the index of the step that holds its value.
    [[gnu::cold]] uint32_t expression(int least) {
        if (++depth_ > max_script_depth)
            throw MistakeAt{token_.at,
                            "a script may be nested at most " + std::to_string(max_script_depth) + " deep"};
        const bool assigns =
            least == assignment && token_.kind == Token::Kind::name && is_assignment(following_);
        uint32_t value = assigns ? store() : operations(least);
        if (!assigns && least <= choice && token_.is("?")) value = choose(value);
        if (least == assignment && is_assignment(token_))
            throw MistakeAt{token_.at, "only an entry can be assigned to" +
                                           std::string(token_.is("=") ? "; to compare, write ==" : "")};
        --depth_;
        return value;
    }

    [[gnu::cold]] uint32_t operations(int least) {
        uint32_t left = operand();
        // `a < b < c` means `a < b && b < c`, but c is worked out only if `a < b`.
        std::optional<uint32_t> last_compared;
        while (token_.kind == Token::Kind::symbol) {
            const Operator* found = operator_for(token_.text);
            if (!found || found->precedence < least) break;
            const size_t at = advance().at;
            const bool chains = found->precedence == comparison && last_compared;
            const uint32_t to_end = chains ? emit(Op::jump_unless, at, {left}) : 0;
            const uint32_t right = expression(found->precedence + 1);
            if (chains) {
                left = emit(Op::logical_and, at, {left, emit(found->op, at, {*last_compared, right})});
                steps[to_end].next = left;
            } else {
                left = emit(found->op, at, {left, right});
            }
            last_compared = found->precedence == comparison ? std::optional(right) : std::nullopt;
        }
        return left;
    }

    [[gnu::cold]] uint32_t store() {
        const Token name = advance();
        const Token how = advance();
        if (constant_named(name.text)) throw MistakeAt{name.at, in_quotes(name.text) + " is a constant"};
        if (name.text.find('.') != std::string_view::npos)
            throw MistakeAt{name.at,
                            in_quotes(name.text) +
                                " cannot be assigned to: a name with a dot is a sense, which is only read"};
        Slot& slot = slot_named(name);
        uint32_t value = expression(assignment);
        if (how.is(":=") || how.is("=")) {
            slot.kinds |= steps[value].kinds;
            slot.provided = slot.provided || how.is(":=");
        } else {
            const uint32_t old = emit({.op = Op::load, .at = name.at, .slot = &slot});
            value = emit(operator_for(how.text.substr(0, 1))->op, how.at, {old, value});
        }
        return emit({.op = Op::store, .at = name.at, .operands = {value}, .operand_count = 1, .slot = &slot});
    }

    [[gnu::cold]] uint32_t choose(uint32_t test) {
        const size_t at = advance().at;
        const uint32_t to_else = emit(Op::jump_unless, at, {test});
        const uint32_t if_true = expression(assignment);
        const uint32_t to_end = emit(Op::jump, at, {});
        if (!accept(":")) expected("':', as in test ? a : b");
        steps[to_else].next = to_end + 1;
        const uint32_t if_false = expression(choice);
        return steps[to_end].next = emit(Op::choose, at, {test, if_true, if_false});
    }

    [[gnu::cold]] uint32_t operand() {
        if (token_.kind == Token::Kind::name && !is_word_operator(token_))
            return following_.is("(") ? call() : load();
        const size_t at = token_.at;
        if (token_.kind == Token::Kind::number) return constant(at, {advance().number});
        if (token_.kind == Token::Kind::text) {
            if (token_.text.size() > max_text_bytes)
                throw MistakeAt{at, "a text may have at most " + std::to_string(max_text_bytes) + " bytes"};
            return constant(at, {0, std::string(advance().text), true});
        }
        if (accept("-")) return emit(Op::negate, at, {expression(prefix)});
        if (accept("~")) return emit(Op::complement, at, {expression(prefix)});
        if (accept("!")) return emit(Op::logical_not, at, {expression(prefix)});
        if (!accept("(")) expected("a value");
        const uint32_t inner = expression(assignment);
        if (!accept(")")) expected("')'");
        return inner;
    }

    [[gnu::cold]] uint32_t load() {
        const Token name = advance();
        if (const auto number = constant_named(name.text)) return constant(name.at, {*number});
        if (name.text.find('.') == std::string_view::npos)
            return emit({.op = Op::load, .at = name.at, .slot = &slot_named(name)});
        const auto sense = Sense::named(name.text);
        if (!sense) throw MistakeAt{name.at, unknown_sense(name.text)};
        return emit({.op = Op::sense, .at = name.at, .sense = *sense});
    }

    [[gnu::cold]] uint32_t call() {
        const Token name = advance();
        advance();
        std::vector<uint32_t> arguments;
        while (!accept(")")) {
            if (!arguments.empty() && !accept(",")) expected("',' or ')'");
            arguments.push_back(expression(assignment));
        }
        // min and max take any number from two, a pair at a time.
        const bool folds = (name.text == "min" || name.text == "max") && arguments.size() > 2;
        const Function& function = function_for(name, folds ? 2 : arguments.size());
        const Op op = function.apply         ? Op::call
                      : name.text == "point" ? Op::point
                      : name.text == "x_of"  ? Op::x_of
                                             : Op::y_of;
        Step step{.op = op, .at = name.at, .function = &function};
        for (const uint32_t argument : arguments) {
            if (step.operand_count == function.arguments) {
                step.operands[0] = emit(step);
                step.operand_count = 1;
            }
            step.operands[step.operand_count++] = argument;
        }
        return emit(step);
    }

    [[gnu::cold]] static const Function& function_for(const Token& name, size_t arguments) {
        std::vector<std::string_view> names;
        std::string counts;
        for (const Function& function : functions) {
            names.push_back(function.name);
            if (function.name != name.text) continue;
            if (function.arguments == arguments) return function;
            counts.append(counts.empty() ? "" : " or ").append(std::to_string(function.arguments));
        }
        if (counts.empty())
            throw MistakeAt{name.at,
                            "there is no function " + in_quotes(name.text) + suggestion(name.text, names)};
        throw MistakeAt{name.at, in_quotes(name.text) + " takes " + counts +
                                     (counts == "1" ? " argument" : " arguments") + ", not " +
                                     std::to_string(arguments)};
    }

    [[gnu::cold]] Slot& slot_named(const Token& name) {
        slots.push_back(scope_.slot(name.text));
        for (const Scope* scope = &scope_; scope; scope = scope->outer.get()) {
            if (scope->slots.size() > max_entries)
                throw MistakeAt{name.at,
                                "a blackboard may have at most " + std::to_string(max_entries) + " entries"};
        }
        open_to_scripts(*slots.back());
        return *slots.back();
    }

    std::optional<double> constant_named(std::string_view name) const {
        if (name == "true" || name == "false") return name == "true" ? 1 : 0;
        return find_constant(constants_, name);
    }

    static const Operator* operator_for(std::string_view symbol) {
        for (const Operator& known : operators) {
            if (known.symbol == symbol) return &known;
        }
        return nullptr;
    }

    static bool is_assignment(const Token& token) {
        return token.is(":=") || token.is("=") || token.is("+=") || token.is("-=") || token.is("*=") ||
               token.is("/=");
    }

    /// Other languages' operators, which get a hint.
    static bool is_word_operator(const Token& token) {
        return token.kind == Token::Kind::name &&
               (token.text == "and" || token.text == "or" || token.text == "not");
    }

    [[noreturn, gnu::cold]] void expected(const std::string& what) const {
        const std::string found =
            token_.kind == Token::Kind::end ? "the script ends" : "found " + in_quotes(token_.text);
        throw MistakeAt{token_.at, "expected " + what + ", but " + found +
                                       (is_word_operator(token_) ? "; write &&, || or !" : "")};
    }

    /// Gives the token that it passes.
    [[gnu::cold]] Token advance() {
        return std::exchange(token_, std::exchange(following_, tokenizer_.next()));
    }

    [[gnu::cold]] bool accept(std::string_view symbol) {
        if (!token_.is(symbol)) return false;
        advance();
        return true;
    }

    uint32_t constant(size_t at, Value value) {
        return emit({.op = Op::constant, .at = at, .result = std::move(value)});
    }

    [[gnu::cold]] uint32_t emit(Op op, size_t at, std::initializer_list<uint32_t> operands) {
        Step step{.op = op, .at = at};
        for (const uint32_t index : operands) step.operands[step.operand_count++] = index;
        return emit(std::move(step));
    }

    [[gnu::cold]] uint32_t emit(Step step) {
        // Scripts that are not yet parsed may put anything in an entry.
        step.kinds = kinds_of(step, steps, any_kind);
        steps.push_back(std::move(step));
        return static_cast<uint32_t>(steps.size() - 1);
    }

    Tokenizer tokenizer_;
    Token token_{};
    Token following_{};
    Scope& scope_;
    const Constants& constants_;
    size_t depth_ = 0;
};

}  // namespace detail
}  // namespace tankyard::bt
