// Mission 13: outlast five enemies at once.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Survivor : public Bot {
    Enemies enemies{*this};

    void on_turn() override {
        sweep_radar(*this, enemies);
        const Enemy* nearest = enemies.nearest();
        if (!nearest) return;

        if (turn_number() % 8 == 0 || distance_to(goal) < 40) goal = safest_spot();
        drive_to(*this, goal);
        const Mover target = nearest->mover();
        shoot_circular(*this, target, distance_to(target.position) < 250 ? 3 : 1);
    }

    Vec2 safest_spot() {
        Vec2 best = field().centre();
        for (int tries = 0; tries < 20; ++tries) {
            const Vec2 spot = position() + along(random().heading(), 150);
            if (field().contains(spot, 40) && (best == field().centre() || risk_at(spot) < risk_at(best)))
                best = spot;
        }
        return best;
    }

    double risk_at(Vec2 spot) {
        double risk = 0;
        for (const Enemy& enemy : enemies) {
            const Vec2 there = enemy.mover().position;
            // Driving along an enemy's line of fire is as bad as standing in it.
            const double in_line = std::fabs(cos(direction_to(spot) - direction_to(there)));
            risk += (1 + in_line) / (spot - there).length_squared();
        }
        return risk;
    }

    Vec2 goal;
};

TANKYARD_BOT(Survivor)
