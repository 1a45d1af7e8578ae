#include "core/referee/placement.hpp"

#include "core/referee/geometry.hpp"
#include "core/referee/seeds.hpp"

namespace tankyard::arena {
namespace {

// Only half-given positions that leave no room, such as twenty tanks on one x, use these up; they then
// overlap.
constexpr int max_draws = 10'000;

Pose draw_pose(const StartPosition& given, Field field, Random& random) {
    constexpr double margin = rules::tank_size;
    const double x = random.uniform(margin, field.width - margin);
    const double y = random.uniform(margin, field.height - margin);
    return {{given.x.value_or(x), given.y.value_or(y)},
            given.heading.value_or(random.heading()).as_heading()};
}

}  // namespace

std::vector<Pose> draw_start_poses(const BattleSetup& setup, int round_number) {
    std::vector<Pose> poses(setup.seats.size());
    std::vector<Vec2> taken;
    const auto is_taken = [&](Vec2 position) {
        return std::ranges::any_of(taken, [&](Vec2 other) { return boxes_overlap(position, other); });
    };
    // Tanks whose positions are given are placed first.
    for (const bool fixed : {true, false}) {
        for (size_t seat = 0; seat < poses.size(); ++seat) {
            const StartPosition given =
                seat < setup.rules.starts.size() ? setup.rules.starts[seat] : StartPosition{};
            if (fixed != (given.x && given.y)) continue;
            // A stream for each seat, so that a tank's own position says nothing of another's.
            Random random = derive_stream(setup.seed, "start", static_cast<uint64_t>(round_number), seat);
            for (int draw = 0; draw < max_draws; ++draw) {
                poses[seat] = draw_pose(given, setup.rules.field, random);
                if (fixed || !is_taken(poses[seat].position)) break;
            }
            taken.push_back(poses[seat].position);
        }
    }
    return poses;
}

size_t tanks_that_fit(Field field) {
    // Squares dropped at random jam when they cover 56% of the area.
    constexpr double cover = 0.4;
    constexpr double size = rules::tank_size;
    return static_cast<size_t>(cover * (field.width - size) * (field.height - size) / (size * size));
}

}  // namespace tankyard::arena
