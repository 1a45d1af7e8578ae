// The class that a bot derives from. Include <tankyard/bot.hpp> for it.
#pragma once

#include <tankyard/detail/interruptions.hpp>

namespace tankyard {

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

    /// Puts run() aside until `script` is done. It replaces any earlier interruption, and an order that it
    /// gives replaces run()'s for good.
    void interrupt(Script script) { interruptions_.replace(std::move(script)); }

    /// Like a blocking handler in Robocode between stop() and resume(): when `script` is done, the orders
    /// that it replaced are given again. While an interruption of the same or a higher priority is under way,
    /// this does nothing and gives false. One of a lower priority waits, and then goes on.
    bool interrupt_and_resume(Script script, int priority = 0) {
        return interruptions_.push(std::move(script), priority);
    }

    bool is_interrupted() const { return interruptions_.any(); }

private:
    friend class detail::Driver;

    Script main_script_;
    detail::Interruptions interruptions_;
};

}  // namespace tankyard
