// A boss with five moods, as a behaviour tree. boss.xml is the same tree, and fights the same battle.
#include <tankyard/bt.hpp>

using namespace tankyard::bt;

// Shoots if there is anything to shoot at, and never fails its branch.
NodePtr shoot(double power) {
    return subtree("Shoot", force_success(sequence(enemy_seen(), aim(AimMethod::circular), fire(power))));
}

NodePtr boss_tree(double range) {
    // clang-format off
    return reactive_sequence(
        sweep(),
        reactive_fallback("mood",
            reactive_sequence("flee",    energy_below(10, 5),                shoot(0.5), flee()),
            reactive_sequence("evade",   recently_hit(20, 10),               shoot(1),   evade()),
            reactive_sequence("berserk", energy_below(30, 10), enemy_seen(), shoot(3),   ram()),
            reactive_sequence("fight",   enemy_seen(),
                while_do_else(enemy_within(120, 80),
                    reactive_sequence("near", shoot(3), ram()),
                    reactive_sequence("far",  shoot(2), orbit(range)))),
            named("patrol", patrol())));
    // clang-format on
}

class Boss : public TreeBot {
public:
    Boss() { set_tree(boss_tree(tankyard::parameter("range", 250.0, 0, 10'000))); }
};

TANKYARD_BOT(Boss)
