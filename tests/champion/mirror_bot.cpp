// Copies the enemy's moves as a reflection, so that a surfer has to hit its own dodging.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class MirrorBot : public Bot {
    void on_turn() override {
        sweep_radar(*this, enemies_);
        const Enemy* enemy = enemies_.nearest();
        if (!enemy) return;
        const Mover seen = mover_of(enemy->scans()[static_cast<size_t>(lag_)]);
        // Aiming ahead of the image makes up for the distance that it takes to brake.
        const Vec2 place = field().clamp(seen.position + seen.velocity() * 3);
        const Vec2 offset = place - field().centre();
        drive_to(*this, field().centre() + Vec2{offset.x * flip_.x, offset.y * flip_.y});
        shoot_circular(*this, enemy->mover(), std::min(power_, power_to_kill(enemy->latest().energy)));
    }

    const Vec2 flip_ = parameter<Vec2>("flip", {{"both", {-1, -1}}, {"x", {-1, 1}}, {"y", {1, -1}}});
    const int lag_ = parameter("lag", 0, 0, 60);
    const double power_ = parameter("power", 2, 0.1, 3);
    Enemies enemies_{*this};
};

TANKYARD_BOT(MirrorBot)
