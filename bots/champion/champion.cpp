// The bot to beat. It starts each battle knowing nothing of its enemies. docs/champion.md explains it.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

#include "duel.hpp"
#include "melee.hpp"
#include "missiles.hpp"

namespace champion {

class Champion : public Bot {
public:
    Champion() {
        set_colours({.body = 0xc9a227, .gun = 0x24272e, .radar = colours::white, .bullet = 0xffe27a});
        steady_gun();
    }

private:
    void on_round_start() override {
        duel_.start_round();
        melee_.start_round();
        guard_.start_round();
    }
    void on_round_end(const RoundEnd& end) override { duel_.end_round(end.won()); }

    void on_scan(const Scan& scan) override {
        const Enemy* enemy = enemies_.find(scan.tank);
        if (enemy && enemies_alive() > 1) melee_.learn(*enemy);
    }
    void on_missile_scan(const MissileScan& scan) override { guard_.see(scan); }

    void on_fired(const Bullet& bullet) override { duel_.on_fired(bullet); }
    void on_bullet_hit(const BulletHit& hit) override { duel_.on_bullet_end(hit.bullet, true); }
    void on_hit_by_bullet(const HitByBullet& hit) override {
        duel_.on_bullet_end(hit.bullet, true);
        melee_.on_hit_by(hit.bullet);
    }
    void on_bullet_hit_bullet(const Bullet& mine, const Bullet& other) override {
        duel_.on_bullet_end(mine, false);
        duel_.on_bullet_end(other, false);
    }

    void on_turn() override {
        sweep_radar(*this, enemies_);
        if (enemies_alive() > 1) {
            melee_.fight();
        } else if (const Enemy* enemy = enemies_.nearest()) {
            duel_.fight(*enemy);
        }
        guard_.defend();
    }

    Enemies enemies_{*this};
    Duel duel_{*this};
    Melee melee_{*this, enemies_};
    MissileGuard guard_{*this};
};

}  // namespace champion

TANKYARD_BOT(champion::Champion)
