// A teammate with no radar. It circles and shoots whatever its leader describes.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>

using namespace tankyard;

struct Attack {
    Mover target;
};

class BlindGunner : public Bot {
public:
    BlindGunner() { become_droid(); }

private:
    Spin spin = Spin::clockwise;

    void on_message(const Message& message) override {
        const std::optional<Attack> attack = message.as<Attack>();
        if (!attack) return;
        drive_around(*this, attack->target.position, 150, spin);
        shoot_circular(*this, attack->target, distance_to(attack->target.position) < 250 ? 3 : 1);
    }

    void on_hit_tank(const HitTank&) override { spin = -spin; }
};

TANKYARD_BOT(BlindGunner)
