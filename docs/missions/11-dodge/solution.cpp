// Mission 11: notice each shot, and step out of its way.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Sidestepper : public Bot {
    double last_energy = 0;
    double step = 60;

    void on_round_start() override { last_energy = rules::start_energy; }

    void on_turn() override { search_with_radar(*this); }

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        // Side-on to the enemy, so that a step forwards or backwards crosses its line of fire.
        turn_right((enemy.bearing + 90_deg).as_bearing());

        const double drop = last_energy - enemy.energy;
        last_energy = enemy.energy;
        if (drop > 0.09 && drop < 3.01) {
            ahead(step);
            step = -step;
        }
    }
};

TANKYARD_BOT(Sidestepper)
