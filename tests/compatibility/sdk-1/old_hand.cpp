// Frozen with the first release: never change this file. It uses a broad slice of the SDK, and must compile
// and fight with every later one.
#include <tankyard/bot.hpp>
#include <tankyard/bt.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class OldHand : public Bot {
public:
    OldHand() {
        set_colours({.body = colours::red, .gun = 0x30343c});
        steady_gun();
        steady_radar();
    }

private:
    struct Sighting {
        Vec2 position;
    };

    Script run() override {
        co_await (ahead(50) && turn_right(45_deg));
        co_await travel_to(*this, field().centre());
        co_await wait_until([this] { return enemies_.nearest() != nullptr; });
        orbiting_ = true;
    }

    Script back_off() {
        co_await back(40);
        co_await wait_turns(2);
    }

    void on_turn() override {
        sweep_radar(*this, enemies_);
        const Enemy* enemy = enemies_.nearest();
        if (!enemy) return;
        const Mover target = enemy->mover();
        if (enemy->shot() && random().chance(0.3)) spin_ = -spin_;
        if (orbiting_ && !is_interrupted()) drive_around(*this, target.position, range_, spin_);
        const double power = std::fmin(rules::max_power, power_to_kill(enemy->latest().energy));
        linear_ ? shoot_linear(*this, target, power) : shoot_circular(*this, target, power);
        Motion next = motion();
        advance(next, field());
        draw_line(next.position, target.position, colours::green.faded(0.5));
        show("range", distance_to(target.position));
    }

    void on_round_start() override { orbiting_ = false; }
    void on_scan(const Scan& enemy) override { tell_team(Sighting{enemy.position}); }
    void on_message(const Message& message) override {
        log(name_of(message.sender), message.as<Sighting>() ? " saw" : " spoke");
    }
    void on_hit_tank(const HitTank&) override { interrupt(back_off()); }
    void on_hit_wall(const HitWall& wall) override { log("wall at ", wall.bearing.degrees()); }
    void on_hit_by_bullet(const HitByBullet& hit) override {
        log("hit for ", hit.damage, " by ", hit.bullet.owner);
    }
    void on_bullet_hit(const BulletHit& hit) override { log(hit.victim, " has ", hit.victim_energy); }
    void on_bullet_missed(const Bullet& bullet) override { log("missed at ", bullet.position); }
    void on_bullet_hit_bullet(const Bullet& mine, const Bullet& other) override {
        log(mine.id, " met ", other.power);
    }
    void on_missile_scan(const MissileScan& seen) override { launch(seen.missile.owner, Guidance::lead); }
    void on_tank_death(TankId tank) override { log(tank, " died on turn ", turn_number()); }
    void on_round_end(const RoundEnd& end) override { wins_ += end.won() ? 1 : 0; }
    void on_battle_end() override { save_data(read_data("wins").value_or("") + std::to_string(wins_)); }

    const double range_ = parameter("range", 200.0, 50, 600);
    const bool linear_ = parameter("linear", false);
    Enemies enemies_{*this};
    Spin spin_ = Spin::clockwise;
    bool orbiting_ = false;
    int wins_ = 0;
};

[[maybe_unused]] static auto old_tree() {
    return bt::reactive_sequence(
        bt::sweep(),
        bt::reactive_fallback(bt::reactive_sequence(bt::enemy_seen(), bt::aim(), bt::fire(2), bt::orbit(200)),
                              bt::patrol()));
}

TANKYARD_BOT(OldHand)
