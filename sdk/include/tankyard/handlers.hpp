// The class that a bot derives from. Include <tankyard/bot.hpp> for it.
#pragma once

#include <tankyard/tank.hpp>

namespace tankyard {

namespace detail {
class Driver;
}

/// One object lives for a whole battle. Each turn its handlers are called in the order below, and then its
/// script goes on. Orders given in the constructor are given again at the start of every round.
class Bot : public Tank {
public:
    Bot() = default;
    virtual ~Bot() = default;

    virtual void on_round_start() {}
    /// Another tank, friend or enemy, died.
    virtual void on_tank_death(TankId) {}
    virtual void on_bullet_missed(const Bullet&) {}
    virtual void on_bullet_hit_bullet(const Bullet& /*mine*/, const Bullet& /*other*/) {}
    virtual void on_bullet_hit(const BulletHit&) {}
    virtual void on_hit_tank(const HitTank&) {}
    virtual void on_hit_wall(const HitWall&) {}
    virtual void on_hit_by_bullet(const HitByBullet&) {}
    /// For each enemy in the beam, nearest first.
    virtual void on_scan(const Scan&) {}
    virtual void on_teammate_scan(const Scan&) {}
    virtual void on_missile_scan(const MissileScan&) {}
    /// This tank's shot, as it left the gun.
    virtual void on_fired(const Bullet&) {}
    virtual void on_message(const Message&) {}
    virtual void on_death() {}
    /// For the living and the dead.
    virtual void on_round_end(const RoundEnd&) {}
    virtual void on_battle_end() {}

    /// After the events of each turn on which orders count.
    virtual void on_turn() {}

    /// The bot's script, begun afresh in each round.
    virtual Script run() { return {}; }

    /// Puts run() aside until `script` is done. It replaces any earlier interruption.
    void interrupt(Script script) {
        next_interruption_ = std::move(script);
        has_next_interruption_ = true;
    }

    bool is_interrupted() const {
        return !(has_next_interruption_ ? next_interruption_ : interruption_).done();
    }

private:
    friend class detail::Driver;

    Script main_script_;
    Script interruption_;
    /// Held apart, since a script that is running may ask for its own replacement.
    Script next_interruption_;
    bool has_next_interruption_ = false;
};

}  // namespace tankyard
