// The muscle of the sample team. It has no radar, and attacks whatever team_leader reports.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>

#include "../team_leader/sighting.hpp"

using namespace tankyard;

class TeamDroid : public Bot {
public:
    TeamDroid() {
        become_droid();
        set_colours({.body = 0x2f6f4f, .gun = colours::grey, .bullet = colours::yellow});
    }

private:
    void on_message(const Message& message) override {
        const auto sighting = message.as<Sighting>();
        if (!sighting) return;

        // The message is one turn old.
        const Mover target = predicted(sighting->target, field(), 1);
        drive_around(*this, target.position, 150, spin_);
        shoot_circular(*this, target, distance_to(target.position) < 250 ? 3 : 1);
    }

    void on_hit_tank(const HitTank&) override { spin_ = -spin_; }

    Spin spin_ = Spin::clockwise;
};

TANKYARD_BOT(TeamDroid)
