// Drives wildly in a real duel, and throws if the referee ever contradicts one of the SDK's promises.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/radar.hpp>
#include <tankyard/wave.hpp>

#include <algorithm>

using namespace tankyard;

class Probe : public Bot {
    static void require(bool holds, const char* promise) {
        if (!holds) throw std::logic_error(promise);
    }

    void on_round_start() override {
        expected_.reset();
        waves_.clear();
        locked_for_ = 0;
    }

    // A ram is beyond the predictor, and so is a hit that disables the tank.
    void on_hit_tank(const HitTank&) override { expected_.reset(); }

    void on_hit_by_bullet(const HitByBullet& hit) override {
        const int now = turn_number();
        for (const Wave& wave : waves_) {
            if (!wave.matches(hit.bullet, now)) continue;
            const auto range = wave.crossing(last_position_, now - 1);
            require(range && range->contains(wave.factor_of(hit.bullet.heading)),
                    "a hit lies in its wave's crossing");
            ++hits_foreseen_;
            return;
        }
    }

    void on_fired(const Bullet& bullet) override {
        require(abs((bullet.heading - aimed_).as_bearing()) < 0.001_deg, "a shot goes where it was aimed");
        ++shots_;
    }

    void on_turn() override {
        if (expected_ && energy() > 0) {
            require(position() == expected_->position && heading() == expected_->heading,
                    "prediction is exact");
        }
        sweep_radar(*this, enemies_);
        if (const Enemy* enemy = enemies_.nearest()) watch(*enemy);
        if (random().chance(0.1))
            drive(*this, {random().heading().as_bearing(), random().uniform(-300, 300)});
        if (random().chance(0.02)) set_max_speed(random().uniform(3, 10));
        if (random().chance(0.05)) steady_gun(random().chance(0.5));
        aimed_ = aiming_;
        if (turn_number() % 20 == 5) aim_and_fire(aiming_ = random().heading(), 0.1);
        expected_ = predicted(motion(), field(), 1);
        last_position_ = position();
    }

    void watch(const Enemy& enemy) {
        require(enemy.age() == 0 || locked_for_ < 3, "the radar lock never slips");
        locked_for_ = enemy.age() == 0 ? locked_for_ + 1 : 0;
        if (const auto shot = enemy.shot()) {
            waves_.emplace_back(shot->origin, shot->power, shot->turn, (position() - shot->origin).heading(),
                                Spin::clockwise);
        }
        std::erase_if(waves_,
                      [this](const Wave& wave) { return wave.turns_to(position(), turn_number()) < -5; });
    }

    void on_battle_end() override { require(shots_ > 0 && hits_foreseen_ > 0, "the checks were reached"); }

    Enemies enemies_{*this};
    std::vector<Wave> waves_;
    std::optional<Motion> expected_;
    Vec2 last_position_;
    Angle aiming_;
    Angle aimed_;
    int locked_for_ = 0;
    int shots_ = 0;
    int hits_foreseen_ = 0;
};

TANKYARD_BOT(Probe)
