// The expected figures are worked from the definitions in docs/rankings.md; the comments show how.
#include "ranking/figures.hpp"

#include <algorithm>
#include <tankyard/random.hpp>

#include "harness/catch.hpp"

namespace tankyard::arena {
namespace {

void fight(Tally& tally, const std::vector<SideTotal>& sides) {
    tally.add(sides);
}

/// Shares: A-B 60 and 80; A-C 30, 40 and 50; B-C 75.
Tally three_bots() {
    Tally tally(3, 10);
    fight(tally, {{0, 600, 6}, {1, 400, 4}});
    fight(tally, {{1, 20, 1}, {0, 80, 9}});
    fight(tally, {{0, 3, 2}, {2, 7, 8}});
    fight(tally, {{2, 60, 7}, {0, 40, 3}});
    fight(tally, {{0, 0, 4}, {2, 0, 7}});
    fight(tally, {{1, 300, 10}, {2, 100, 0}});
    return tally;
}

TEST_CASE("APS weighs each opponent the same, and is a mean of shares") {
    const auto figures = figures_of(three_bots());
    CHECK(figures[0].aps.value == Approx(55));    // (70 + 40) / 2
    CHECK(figures[1].aps.value == Approx(52.5));  // (30 + 75) / 2
    CHECK(figures[2].aps.value == Approx(42.5));  // (60 + 25) / 2
    CHECK(figures[0].battles == 5);
    CHECK(figures[0].opponents == 2);
}

TEST_CASE("Student's t agrees with the printed tables") {
    for (const auto& [degrees, t] :
         {std::pair(1, 12.706), {9, 2.262}, {10, 2.228}, {30, 2.042}, {1000, 1.962}})
        CHECK(student_t(degrees) == Approx(t).margin(0.0005));
    CHECK(student_t(2.9) == student_t(2));
}

TEST_CASE("a pair with one battle is taken to vary as the others do") {
    // Variances: A-B 2 over two battles, A-C 1 over three.
    Tally tally(3, 1000);
    for (const double share : {69, 71}) fight(tally, {{0, share}, {1, 100 - share}});
    for (const double share : {39, 40, 41}) fight(tally, {{0, share}, {2, 100 - share}});
    fight(tally, {{1, 75}, {2, 25}});
    const auto figures = figures_of(tally);
    CHECK(*figures[0].aps.ci == Approx(7.33593));   // t(1) sqrt(2 / 2 + 1 / 3) / 2
    CHECK(*figures[1].aps.ci == Approx(11.00389));  // t(1) sqrt(2 / 2 + 2) / 2
    CHECK(*figures[2].aps.ci == Approx(2.48417));   // t(2) sqrt(1 / 3 + 1) / 2

    Tally once(2, 1);
    fight(once, {{0, 1, 1}, {1, 2, 0}});
    CHECK_FALSE(figures_of(once)[0].aps.ci);
}

TEST_CASE("an interval stops where it covers every possible share") {
    Tally tally(2, 35);
    for (const double share : {28, 72}) fight(tally, {{0, share}, {1, 100 - share}});
    CHECK(*figures_of(tally)[0].aps.ci == Approx(50));  // Not t(1) times 22, which is 280.
    CHECK(*share_ci(tally.between(0, 1).shares, 35) == Approx(50));
    CHECK(*figures_of(three_bots())[1].aps.ci == Approx(52.5));
}

TEST_CASE("PWIN, survival, ANPP and vote") {
    const auto figures = figures_of(three_bots());
    CHECK(figures[0].pwin == 50);
    CHECK(figures[0].survival == Approx(52.5));       // (75 + 30) / 2
    CHECK(figures[1].survival == Approx(62.5));       // (25 + 100) / 2
    CHECK(figures[2].survival == Approx(110.0 / 3));  // (73.33 + 0) / 2
    // Best against A is C, against B is A, and against C is B.
    for (const Figures& bot : figures) {
        CHECK(bot.anpp == Approx(50));
        CHECK(bot.vote == Approx(50));
    }
}

TEST_CASE("ties split a vote, and an even score is no win") {
    // Against D: A 80, B 80, C 50, E 60.
    Tally tally(5, 1);
    fight(tally, {{0, 8, 1}, {3, 2, 0}});
    fight(tally, {{3, 20, 0}, {1, 80, 1}});
    fight(tally, {{2, 1, 0}, {3, 2, 1}});
    fight(tally, {{2, 2, 1}, {3, 1, 0}});
    fight(tally, {{4, 6, 1}, {3, 4, 0}});
    const auto figures = figures_of(tally);
    CHECK(figures[0].vote == 50);
    CHECK(figures[1].vote == 50);
    CHECK(figures[4].vote == 0);
    CHECK(figures[2].pwin == 0);
    CHECK(figures[3].pwin == 0);
    CHECK(figures[2].anpp == 0);
    CHECK(figures[4].anpp == Approx(100.0 / 3));
    CHECK(figures[3].anpp == 100);  // No one else met its opponents.
    CHECK(worst_opponents(tally, 3, 3) == std::vector<size_t>{0, 1, 4});
}

TEST_CASE("a melee's interval is over whole battles") {
    // A's shares are 75 and 75, then 60 and 80: means of 75 and 70, whose standard error is 2.5.
    Tally tally(3, 35);
    fight(tally, {{0, 30, 1}, {1, 10, 0}, {2, 10, 0}});
    fight(tally, {{2, 15, 0}, {0, 60, 1}, {1, 40, 0}});
    const Figures a = figures_of(tally)[0];
    CHECK(a.aps.value == Approx(72.5));
    CHECK(*a.aps.ci == Approx(12.7062 * 2.5));
    CHECK(a.battles == 2);
}

TEST_CASE("a sweep has a finite rating") {
    // Four wins and the added draw give odds of 4.5 to 0.5, and 400 log10(9) is 381.70.
    Tally tally(2, 1);
    for (int i = 0; i < 4; ++i) fight(tally, {{0, 100, 1}, {1, 0, 0}});
    const auto figures = figures_of(tally);
    CHECK(figures[0].rating.value == 1690.85);
    CHECK(figures[1].rating.value == 1309.15);
    CHECK(*figures[0].aps.ci == 50);  // No scatter, but four rounds prove little: 300 / (4 + 2).
}

TEST_CASE("ratings compare bots that never met") {
    // A chain is fitted exactly. Each link is one battle at 75 and 3/4 of a draw: odds of 1.125 to 0.625, or
    // 102.11 points.
    Tally tally(3, 1);
    fight(tally, {{0, 3, 1}, {1, 1, 0}});
    fight(tally, {{1, 3, 1}, {2, 1, 0}});
    const auto figures = figures_of(tally);
    CHECK(figures[0].rating.value == 1602.11);
    CHECK(figures[1].rating.value == 1500);
    CHECK(figures[2].rating.value == 1397.89);
}

TEST_CASE("a rating's interval follows the scatter of the shares") {
    // Shares of 0.4 and 0.6 have a standard error of 0.1, and at even odds 0.1 is 0.4 x 400 / ln(10) points.
    // With one degree of freedom, the interval is 12.7062 times that.
    Tally tally(2, 1);
    fight(tally, {{0, 4, 0}, {1, 6, 1}});
    fight(tally, {{0, 6, 1}, {1, 4, 0}});
    CHECK(*figures_of(tally)[0].rating.ci == 882.92);
}

TEST_CASE("ratings recover the strengths behind a sparse schedule") {
    constexpr size_t count = 40;
    const auto points = [](size_t bot) { return 1500 + 15 * (static_cast<double>(bot) - 19.5); };
    Tally tally(count, 1);
    for (size_t bot = 0; bot < count; ++bot) {
        for (const size_t other : {(bot + 1) % count, (bot + 7) % count}) {
            for (int i = 0; i < 300; ++i) {
                fight(tally, {{bot, std::pow(10, points(bot) / 400), 0},
                              {other, std::pow(10, points(other) / 400), 0}});
            }
        }
    }
    const auto figures = figures_of(tally);
    for (size_t bot = 0; bot < count; ++bot)
        CHECK(figures[bot].rating.value == Approx(points(bot)).margin(1));
}

TEST_CASE("bots that no chain of battles joins are in different groups") {
    Tally tally(6, 1);
    fight(tally, {{1, 3, 1}, {2, 1, 0}});
    fight(tally, {{3, 3, 1}, {4, 1, 0}});
    fight(tally, {{4, 3, 1}, {5, 1, 0}});
    std::vector<size_t> groups;
    for (const Figures& bot : figures_of(tally)) groups.push_back(bot.group);
    CHECK(groups == std::vector<size_t>{2, 1, 1, 0, 0, 0});
}

TEST_CASE("bots are told apart only by intervals that do not touch") {
    CHECK(told_apart({60, 4}, {50, 5}));
    CHECK_FALSE(told_apart({60, 5}, {50, 5}));
    CHECK_FALSE(told_apart({90, std::nullopt}, {10, 1}));
}

TEST_CASE("the order of battles changes no bit") {
    Random random(1);
    std::vector<std::vector<SideTotal>> battles(500);
    for (auto& battle : battles)
        battle = {{0, random.uniform(0, 900), 1}, {1 + random.bits() % 3, random.uniform(0, 900), 0}};
    Tally forwards(4, 1);
    Tally backwards(4, 1);
    for (size_t i = 0; i < battles.size(); ++i) {
        forwards.add(battles[i]);
        backwards.add(battles[battles.size() - 1 - i]);
    }
    CHECK(figures_of(forwards)[0].aps.value == figures_of(backwards)[0].aps.value);
    CHECK(*figures_of(forwards)[0].aps.ci == *figures_of(backwards)[0].aps.ci);
}

}  // namespace
}  // namespace tankyard::arena
