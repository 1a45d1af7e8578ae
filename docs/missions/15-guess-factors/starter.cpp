// Mission 15: learn where the enemy tends to be when a bullet arrives.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

#include <algorithm>
#include <array>
#include <vector>

using namespace tankyard;

class Statistician : public Bot {
    // Everywhere that a bullet could be, had it been fired on `turn`.
    struct Ring {
        Vec2 origin;
        int turn;
        Angle head_on;  // Guess factor 0.
        Angle escape;   // From there to guess factor 1. It is negative if the enemy was going anticlockwise.
    };

    static constexpr int middle = 15;  // Bin 0 is guess factor -1, bin 15 is 0, and bin 30 is 1.
    const double power = 1;
    std::array<int, 2 * middle + 1> visits{};
    std::vector<Ring> rings;
    double way = 1;

    void on_round_start() override { rings.clear(); }
    void on_turn() override { search_with_radar(*this); }

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        std::erase_if(rings, [&](const Ring& ring) {
            const double radius = rules::bullet_speed(power) * (turn_number() - ring.turn);
            draw_circle(ring.origin, radius, colours::cyan.faded(0.3));
            if (radius < distance(ring.origin, enemy.position)) return false;
            count_visit(ring, enemy.position);
            return true;
        });

        const double sideways = enemy.speed * sin(enemy.heading - enemy.direction);
        if (std::fabs(sideways) > 0.1) way = sideways > 0 ? 1 : -1;
        const Angle escape = arcsin(rules::max_speed / rules::bullet_speed(power)) * way;
        // The shot that is aimed now leaves on the next turn, if the gun has cooled by then.
        if (gun_heat() < 1.5 * gun_cooling() && !can_fire())
            rings.push_back({position(), turn_number() + 1, enemy.direction, escape});
        aim_and_fire(enemy.direction + escape * best_factor(), power);
    }

    void count_visit(const Ring& ring, Vec2 enemy) {
        // TODO: work out the guess factor that would have hit, and add 1 to `visits.at(its bin)`.
        // Unlike [], at() tells you when there is no such bin.
        draw_line(ring.origin, enemy, colours::yellow);
    }

    double best_factor() {
        // TODO: give the guess factor of the fullest bin.
        show("head-on visits", visits.at(middle));
        return 0;
    }
};

TANKYARD_BOT(Statistician)
