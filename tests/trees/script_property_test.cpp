// Random scripts against a model, and random text against the parser.
#include <rapidcheck.h>

#include "harness/catch.hpp"
#include "stage.hpp"

namespace {

/// An expression with no more brackets than its precedence needs, and its value.
struct Formula {
    std::string text;
    double value;
    int precedence;

    std::string within(int least) const { return precedence >= least ? text : "(" + text + ")"; }
};

Formula random_formula(tankyard::Random& random, int depth) {
    constexpr int tightest = 9;
    if (depth == 0 || random.chance(0.1)) {
        const int number = random.integer(0, 9);
        return {number == 7 ? "seven" : std::to_string(number), static_cast<double>(number), tightest};
    }
    const Formula a = random_formula(random, depth - 1);
    const Formula b = random_formula(random, depth - 1);
    const std::string gap = random.chance(0.5) ? " " : random.chance(0.8) ? "" : "\n\t";
    const auto binary = [&](const char* symbol, int precedence, double value) {
        // Comparisons chain, so one on the left of another needs brackets too.
        const int left = precedence == 4 ? 5 : precedence;
        return Formula{a.within(left) + gap + symbol + gap + b.within(precedence + 1), value, precedence};
    };
    const auto x = static_cast<int64_t>(a.value);
    const auto y = static_cast<int64_t>(b.value);
    switch (random.integer(0, 14)) {
        case 0: return binary("||", 2, x != 0 || y != 0);
        case 1: return binary("&&", 3, x != 0 && y != 0);
        case 2: return binary("==", 4, x == y);
        case 3: return binary("<", 4, x < y);
        case 4: return binary(">=", 4, x >= y);
        case 5: return binary("|", 5, static_cast<double>(x | y));
        case 6: return binary("^", 5, static_cast<double>(x ^ y));
        case 7: return binary("&", 6, static_cast<double>(x & y));
        case 8: return binary("+", 7, a.value + b.value);
        case 9: return binary("-", 7, a.value - b.value);
        case 10: return binary("*", 8, a.value * b.value);
        case 11: return {"-" + a.within(tightest), -a.value, tightest};
        case 12: return {"!" + a.within(tightest), x == 0 ? 1.0 : 0.0, tightest};
        case 13: return {"max(" + a.text + "," + gap + b.text + ")", std::max(a.value, b.value), tightest};
        default: {
            const Formula c = random_formula(random, depth - 1);
            return {a.within(2) + "?" + b.text + ":" + gap + c.text, x != 0 ? b.value : c.value, 1};
        }
    }
}

}  // namespace

TEST_CASE("A random expression has the value that its tree has") {
    CHECK(rc::check([](uint64_t seed) {
        tankyard::Random random(seed);
        for (int i = 0; i < 10; ++i) {
            const Formula formula = random_formula(random, 4);
            RC_LOG() << formula.text << '\n';
            stage::Blackboard board;
            const auto result = board.entry<double>("result");
            stage::Tree(run_code(code(board, "seven := 7; result = " + formula.text))).tick();
            RC_ASSERT(*result == formula.value);
        }
    }));
}

TEST_CASE("Any text either runs or is refused at a place inside it") {
    static const std::vector<std::string> pieces = {
        "a",   "b",    "@a",     "1",        "0x1f",  "1e",   "2.5",
        "'t'", "'",    "(",      ")",        "?",     ":",    ";",
        ",",   ":=",   "=",      "+=",       "+",     "-",    "..",
        ".",   "<",    "==",     "&",        "&&",    "!",    "~",
        " ",   "min(", "point(", "random()", "tank.", "\xc3", std::string(1, '\0')};
    int ran = 0;
    CHECK(rc::check([&](uint64_t seed) {
        tankyard::Random random(seed);
        for (int i = 0; i < 30; ++i) {
            const std::string start = "a := 1; b := 'x'; ";
            std::string script = start;
            for (int left = random.integer(1, 6); left > 0; --left)
                script += pieces[static_cast<size_t>(random.integer(0, static_cast<int>(pieces.size()) - 1))];
            RC_LOG() << script << '\n';
            size_t blamed = 0;
            const auto locate = [&](size_t at) { return std::to_string(blamed = at); };
            try {
                const auto scope = std::make_shared<stage::detail::Scope>();
                const auto program = std::make_shared<stage::detail::Program>(
                    script, scope, stage::detail::Constants(), locate);
                stage::Tree(run_code(stage::Code(program))).tick();
                ++ran;
            } catch (const stage::detail::ScriptError&) {
                RC_ASSERT(blamed >= start.size());
                RC_ASSERT(blamed <= script.size());
            }
        }
    }));
    CHECK(ran > 100);
}
