// missile-rates prints the table in docs/performance.md: each law's hit rate against targets that take no
// notice.
#include <tankyard/missile_rules.hpp>

#include <cstdio>

#include "staging.hpp"

namespace {

using namespace tankyard;
using namespace tankyard::arena;
using namespace tankyard::arena::staging;

constexpr int launches = 2000;

enum class Path { straight, circling, weaving, reversing };

struct Law {
    const char* name;
    uint32_t guidance;
    double gain;
};

/// `clock` starts anywhere in the path's period. `side` is 1 or -1.
TankyardOrders target_orders(Path path, int clock, double side) {
    const double swing = clock / 20 % 2 == 0 ? side : -side;
    switch (path) {
        case Path::straight: return drive_order(HUGE_VAL);
        case Path::circling: return drive_order(HUGE_VAL, endless_turn * side);
        case Path::weaving: return drive_order(HUGE_VAL, endless_turn * swing);
        case Path::reversing: break;
    }
    return drive_order(HUGE_VAL * swing);
}

/// One launch straight at a target that is under way, far from any wall.
bool hits(const Law& law, Path path, Random& random) {
    BattleRules rules = rules_of(RuleSet::guided, {4000, 4000});
    rules.gun_cooling = max_gun_cooling;
    const BattleSetup setup = free_for_all(2, rules);
    const Pose target{rules.field.centre(), random.heading()};
    const int clock = random.integer(0, 39);
    const double side = random.sign();
    const auto step = [&](Round& round) {
        round.order(0, order_to(TANKYARD_ORDER_SCAN));
        round.order(1, target_orders(path, clock + round.turn(), side));
        round.step();
    };
    const auto after_run_up = [&](Pose launcher) {
        Round round = started(setup, {launcher, target});
        while (round.turn() < 10) step(round);
        return round;
    };

    // A first run finds where the target will be, so that the launcher can stand facing that place.
    const Vec2 place = after_run_up({{100, 100}, {}}).tanks()[1].motion.position;
    const Angle direction = random.heading();
    Round round = after_run_up({place - along(direction, random.uniform(200, 500)), direction});
    round.order(0, launch_order(1, law.guidance, law.gain));
    do {
        step(round);
    } while (!round.bullets().empty());
    return event_of(round, 0, TANKYARD_EVENT_BULLET_HIT) != nullptr;
}

}  // namespace

int main() {
    std::puts("| Law | Gain | Straight | Circling | Weaving | Reversing |\n|---|---|---|---|---|---|");
    for (const Law& law : {Law{"pursuit", TANKYARD_GUIDANCE_PURSUIT, 0.1},
                           {"pursuit", TANKYARD_GUIDANCE_PURSUIT, 1},
                           {"lead", TANKYARD_GUIDANCE_LEAD, 0.1},
                           {"lead", TANKYARD_GUIDANCE_LEAD, 1},
                           {"proportional", TANKYARD_GUIDANCE_PROPORTIONAL, 1},
                           {"proportional", TANKYARD_GUIDANCE_PROPORTIONAL, 3},
                           {"proportional", TANKYARD_GUIDANCE_PROPORTIONAL, 5}}) {
        std::printf("| `%s` | %g |", law.name, law.gain);
        for (const Path path : {Path::straight, Path::circling, Path::weaving, Path::reversing}) {
            Random random(1);
            int count = 0;
            for (int launch = 0; launch < launches; ++launch) count += hits(law, path, random) ? 1 : 0;
            std::printf(" %.0f%% |", 100.0 * count / launches);
        }
        std::puts("");
    }
}
