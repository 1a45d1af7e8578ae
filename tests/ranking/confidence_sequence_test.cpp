#include "ranking/confidence_sequence.hpp"

#include <functional>
#include <tankyard/random.hpp>

#include "harness/catch.hpp"

namespace tankyard::arena {
namespace {

/// Gives the nth difference.
using Differences = std::function<double(Random&, size_t)>;

/// Asks after every `sweep` differences, and stops at the first verdict.
ConfidenceSequence run_to_verdict(const Differences& next, Random& random, size_t most, size_t sweep = 1) {
    ConfidenceSequence sequence(0);
    while (sequence.count() < most && sequence.verdict() == Verdict::undecided) {
        for (size_t i = 0; i < sweep; ++i) sequence.add(next(random, sequence.count()));
    }
    return sequence;
}

TEST_CASE("equal bots get a false verdict at most 5% of the time") {
    struct Case {
        const char* name;
        size_t sweep;
        Differences next;
    };
    const std::vector<Case> cases{
        {"noisy shares", 1,
         [](Random& random, size_t) {
             const double share = random.uniform(20, 80);
             return share - random.uniform(20, 80);
         }},
        {"sweeps either way", 1, [](Random& random, size_t) { return 100 * random.sign(); }},
        {"small gains and rare disasters", 1,
         [](Random& random, size_t) { return random.chance(0.05) ? -95.0 : 5.0; }},
        {"gains against one opponent, losses against another", 2,
         [](Random& random, size_t n) { return random.uniform(-60, 60) + (n % 2 == 0 ? 20 : -20); }},
    };
    constexpr int runs = 500;
    for (const Case& each : cases) {
        Random random(7);
        int false_verdicts = 0;
        for (int run = 0; run < runs; ++run) {
            false_verdicts +=
                run_to_verdict(each.next, random, 2000, each.sweep).verdict() == Verdict::undecided ? 0 : 1;
        }
        INFO(each.name);
        CHECK(false_verdicts <= runs / 20);
    }
}

TEST_CASE("a real difference is found early, inside its interval") {
    Random random(3);
    for (const double gain : {5.0, -5.0}) {
        int covered = 0;
        for (int run = 0; run < 40; ++run) {
            const auto sequence = run_to_verdict(
                [&](Random& from, size_t) { return gain + from.uniform(-20, 20); }, random, 2000);
            CHECK(sequence.verdict() == (gain > 0 ? Verdict::better : Verdict::worse));
            CHECK(sequence.count() < 300);
            CHECK(sequence.ci() <= std::fabs(sequence.mean()));
            covered += std::fabs(sequence.mean() - gain) <= sequence.ci() ? 1 : 0;
        }
        CHECK(covered >= 38);
    }
}

TEST_CASE("a sweep with no variance gives a verdict and a finite interval") {
    Random random;
    const auto sequence = run_to_verdict([](Random&, size_t) { return 100.0; }, random, 100);
    CHECK(sequence.verdict() == Verdict::better);
    // The wealth is 0.4 x 1.95^n + 0.2 x 1.6^n + ...: 26.7 after six, and 49.7 after seven.
    CHECK(sequence.count() == 7);
    CHECK(sequence.ci() > 0);
    CHECK(sequence.ci() <= 100);
}

TEST_CASE("exact ties end within the margin, undecided") {
    ConfidenceSequence sequence(1);
    while (!sequence.within_margin() && sequence.count() < 1000) sequence.add(0);
    CHECK(sequence.within_margin());
    CHECK(sequence.verdict() == Verdict::undecided);
    CHECK(sequence.ci() == Approx(1).margin(0.01));
}

}  // namespace
}  // namespace tankyard::arena
