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

        // TODO: choose where to go by all the enemies, not by the nearest alone.
        drive_to(*this, nearest->mover().position);
        const Mover target = nearest->mover();
        shoot_circular(*this, target, distance_to(target.position) < 250 ? 3 : 1);
    }
};

TANKYARD_BOT(Survivor)
