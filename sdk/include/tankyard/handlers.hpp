// The class that a bot derives from. Include <tankyard/bot.hpp> for it.
#pragma once

#include <tankyard/detail/interruptions.hpp>

namespace tankyard {

/// What a bot derives from. One object lives for a whole battle, so its members carry over from round to
/// round. Each turn its handlers are called in the order below, and then its script goes on. Orders given in
/// the constructor are given again at the start of every round.
class Bot : public Tank {
public:
    Bot() = default;
    virtual ~Bot() = default;

    /// Called on turn 0. Reset here whatever must not carry over from the last round.
    virtual void on_round_start() {}
    /// Called when another tank, friend or enemy, has died.
    virtual void on_tank_death(TankId) {}
    /// Called when one of this tank's bullets has reached a wall.
    virtual void on_bullet_missed(const Bullet&) {}
    /// Called when one of this tank's bullets and another bullet have destroyed each other.
    virtual void on_bullet_hit_bullet(const Bullet& /*mine*/, const Bullet& /*other*/) {}
    /// Called when one of this tank's bullets has hit a tank.
    virtual void on_bullet_hit(const BulletHit&) {}
    /// Called when this tank and another have collided, whoever drove into whom.
    virtual void on_hit_tank(const HitTank&) {}
    /// Called when this tank has driven into a wall, which ends its move.
    virtual void on_hit_wall(const HitWall&) {}
    /// Called when this tank has been shot.
    virtual void on_hit_by_bullet(const HitByBullet&) {}
    /// Called for each enemy that the radar's beam has just crossed, nearest first.
    virtual void on_scan(const Scan&) {}
    /// Called for each teammate that the radar's beam has just crossed.
    virtual void on_teammate_scan(const Scan&) {}
    /// Called for each enemy missile in the radar's beam, under the guided rules.
    virtual void on_missile_scan(const MissileScan&) {}
    /// Called with this tank's shot, as it left the gun.
    virtual void on_fired(const Bullet&) {}
    /// Called for each message that a teammate sent in the last turn.
    virtual void on_message(const Message&) {}
    /// Called when this tank has died. Orders no longer count.
    virtual void on_death() {}
    /// Called when a round has ended, whether this tank is alive or dead.
    virtual void on_round_end(const RoundEnd&) {}
    /// Called after the last round's end.
    virtual void on_battle_end() {}

    /// Called on each turn of the tank's life, after that turn's other handlers.
    virtual void on_turn() {}

    /// The bot's script: a coroutine that begins afresh in each round, and can wait with co_await.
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

    /// Whether a script that was given to interrupt() or interrupt_and_resume() is under way.
    bool is_interrupted() const { return interruptions_.any(); }

private:
    friend class detail::Driver;

    Script main_script_;
    detail::Interruptions interruptions_;
};

}  // namespace tankyard
