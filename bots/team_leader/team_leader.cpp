// The eyes of the sample team, team_leader+team_droid+team_droid: it picks the target and tells the others.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

#include "sighting.hpp"

using namespace tankyard;

class TeamLeader : public Bot {
public:
    TeamLeader() { set_colours({.body = 0x2f6f4f, .gun = colours::yellow, .bullet = colours::yellow}); }

private:
    void on_turn() override {
        sweep_radar(*this, enemies_);
        const Enemy* enemy = enemies_.nearest();
        if (!enemy) return;

        const Mover target = enemy->mover();
        tell_team(Sighting{target});
        // Its death would cost each teammate 30 energy, so it keeps its distance.
        if (random().chance(0.02)) spin_ = -spin_;
        drive_around(*this, target.position, 400, spin_);
        shoot_circular(*this, target, 1.5);
    }

    void on_hit_tank(const HitTank&) override { spin_ = -spin_; }

    Enemies enemies_{*this};
    Spin spin_ = Spin::clockwise;
};

TANKYARD_BOT(TeamLeader)
