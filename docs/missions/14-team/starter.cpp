// Mission 14: lead two gunners that have no radar.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

// The gunners know this struct by its name, and attack the tank that it describes.
struct Attack {
    Mover target;
};

class Captain : public Bot {
    Enemies enemies{*this};
    Spin spin = Spin::clockwise;

    void on_turn() override {
        sweep_radar(*this, enemies);
        const Enemy* enemy = enemies.nearest();
        if (!enemy) return;

        // TODO: tell the gunners what to attack, as it will be when they hear of it.
        if (random().chance(0.03)) spin = -spin;
        drive_around(*this, enemy->mover().position, 450, spin);
        shoot_circular(*this, enemy->mover(), 1);
    }

    void on_hit_tank(const HitTank&) override { spin = -spin; }
};

TANKYARD_BOT(Captain)
