#include <tankyard/neighbours.hpp>
#include <tankyard/wave.hpp>

#include "helpers.hpp"

namespace {

TEST_CASE("guess factors run from -1 to 1 in the sense of the target's spin") {
    const Mover westward{{0, 100}, 270_deg, 8};
    const Wave wave({}, 3, 10, 0_deg, spin_about({}, westward));
    CHECK(wave.factor_of(-max_escape_angle(3)) == about(1));
    CHECK(wave.factor_of(wave.direction_of(-0.4)) == about(-0.4));
    CHECK(wave.turns_to({0, 110}, 12) == about(8));
    CHECK(wave.matches({.position = {0, 33}, .power = 3}, 13));
    CHECK(!wave.matches({.position = {0, 33}, .power = 2}, 13));
    CHECK(spin_about({}, {{0, 100}, 0_deg, 8}, Spin::anticlockwise) == Spin::anticlockwise);
}

TEST_CASE("a wave's crossing holds exactly the shots that hit") {
    Random random(2);
    int hits = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        const Angle head_on = random.heading();
        const Wave wave({}, random.uniform(0.1, 3), 0, head_on,
                        trial % 2 ? Spin::clockwise : Spin::anticlockwise);
        const int now = random.integer(3, 12);
        const double distance = wave.radius(now) + random.uniform(-5, 45);
        const Vec2 centre = along(head_on + degrees(random.uniform(-20, 20)), distance);
        const double factor = random.uniform(-1, 1);
        const Angle heading = wave.direction_of(factor);
        const Bullet bullet{
            .position = along(heading, wave.radius(now)), .heading = heading, .power = wave.power()};
        const bool hit = time_to_impact(bullet, centre).value_or(2) <= 1;
        const auto range = wave.crossing(centre, now);
        REQUIRE(hit == (range && range->contains(factor)));
        hits += hit ? 1 : 0;
    }
    CHECK(hits > 500);
}

TEST_CASE("skipping distant blocks loses no neighbour, as the memory fills and wraps") {
    constexpr size_t capacity = 700;
    Neighbours<3, int> memory(capacity);
    std::vector<std::array<double, 3>> points;
    Random random(3);
    std::array<double, 3> point{};
    for (int number = 0; number < 2000; ++number) {
        // A walk on whole numbers, so that blocks are compact and distances tie.
        for (double& feature : point) feature = std::clamp(feature + random.integer(-1, 1), -12.0, 12.0);
        memory.add(points.emplace_back(point), number);
        if (number % 37 != 0) continue;
        const std::array query = points[random.bits() % points.size()];
        std::vector<std::pair<double, int>> all;
        for (size_t index = points.size() - std::min(capacity, points.size()); index < points.size();
             ++index) {
            double sum = 0;
            for (size_t f = 0; f < 3; ++f)
                sum += (points[index][f] - query[f]) * (points[index][f] - query[f]);
            all.emplace_back(sum, -static_cast<int>(index));
        }
        std::ranges::sort(all);
        all.resize(std::min<size_t>(all.size(), 20));
        std::vector<std::pair<double, int>> found;
        for (const auto& match : memory.nearest(query, 20))
            found.emplace_back(match.distance_squared, -match.value);
        REQUIRE(found == all);
    }
}

TEST_CASE("the best guess factor is where most votes overlap") {
    GuessFactors votes;
    CHECK(votes.best() == 0);
    votes.add({-0.9, -0.7}, 1.2);
    CHECK(votes.best() == about(-0.8));
    votes.add({0.2, 0.6});
    votes.add({0.4, 0.8});
    votes.add({5, std::nan("")}, 100);
    CHECK(votes.best() == about(0.5));
    CHECK(votes.votes_for(0) == 0);
}

TEST_CASE("neighbours are the nearest of the newest points, newest first among equals") {
    Random random(3);
    Neighbours<2, int> memory(50);
    CHECK(memory.nearest({0, 0}, 3).empty());
    std::vector<std::pair<double, int>> expected;
    for (int number = 0; number < 140; ++number) {
        const Vec2 point{1.0 * random.integer(-4, 4), 1.0 * random.integer(-4, 4)};
        memory.add({point.x, point.y}, number);
        expected.emplace_back((point - Vec2{1, 2}).length_squared(), -number);
        std::erase_if(expected, [&](const auto& entry) { return -entry.second <= number - 50; });
        std::sort(expected.begin(), expected.end());
        const auto matches = memory.nearest({1, 2}, 7);
        REQUIRE(matches.size() == std::min<size_t>(7, expected.size()));
        for (size_t rank = 0; rank < matches.size(); ++rank) {
            REQUIRE(std::pair(matches[rank].distance_squared, -matches[rank].value) == expected[rank]);
        }
    }
}

}  // namespace
