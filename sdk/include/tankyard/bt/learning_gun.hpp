// A gun that learns where its target tends to be when a bullet arrives.
#pragma once

#include <tankyard/bt/detail/shared_part.hpp>
#include <tankyard/bt/turret.hpp>
#include <tankyard/bt/variable.hpp>
#include <tankyard/wave.hpp>

#include <algorithm>

namespace tankyard::bt {
namespace detail {

/// On every turn it sends out a wave, and when that passes the target it votes for the guess factors that
/// would have hit. Votes are kept by how the target was moving, and last for the battle. The circular aim
/// competes with the votes, and whichever would have hit more often is used.
class LearningGun final : public SharedPart {
public:
    [[gnu::cold]] explicit LearningGun(TreeBot& bot)
        : SharedPart(bot), memories_(static_cast<size_t>(std::clamp(bot.tank_count() - 1, 1, max_memories))) {
        trials_.reserve(max_trials);
    }

    /// There must be a target.
    Angle direction(double power) {
        const Enemy& enemy = *bot_.situation().target();
        const Shot shot = next_shot(bot_, power);
        const Memory& memory = memory_of(enemy.id());
        // Until the gun is nearly cool it need only stay close.
        const bool soon = bot_.gun_heat() <= 4 * bot_.gun_cooling();
        if (!soon || memory.circular_hits > memory.learnt_hits)
            return circular_aim(shot, enemy.mover(), bot_.field()).direction;
        const Trial trial = trial_for(enemy, shot);
        return trial.wave.direction_of(memory.best_factor(trial));
    }

    /// The recent share of hits on the target, by the better of the two aims. There must be a target.
    double hit_rate() {
        const Memory& memory = memory_of(bot_.situation().target()->id());
        return std::fmax(memory.circular_hits, memory.learnt_hits) / memory.shots;
    }

private:
    /// In a larger melee, enemies share them.
    static constexpr int max_memories = 9;
    /// More than the slowest bullet takes to reach the end of the radar's range.
    static constexpr size_t max_trials = 128;
    /// By sideways speed and room before a wall; then also by flight time, and time since it turned back.
    static constexpr size_t coarse_count = 12;
    static constexpr size_t fine_count = coarse_count * 3 * 7;

    struct Trial {
        Wave wave;
        TankId enemy;
        /// The target's way of moving, as an index of Memory::fine.
        size_t segment;
        /// Set if a real shot could have left now: what each aim would have chosen.
        std::optional<double> learnt{};
        double circular = 0;
        std::optional<FactorRange> touched{};
    };

    struct Memory {
        /// The broader tables count for less, and decide only while the narrower have few votes.
        double best_factor(const Trial& trial) const {
            constexpr int steps = 50;
            double best = 0;
            double most = 0;
            for (int step = -steps; step <= steps; ++step) {
                const double factor = static_cast<double>(step) / steps;
                const double votes = fine[trial.segment].votes_for(factor) +
                                     0.1 * coarse[trial.segment % coarse_count].votes_for(factor) +
                                     0.005 * all.votes_for(factor);
                if (votes <= most) continue;
                best = factor;
                most = votes;
            }
            return best;
        }

        void learn(const Trial& trial, FactorRange touched) {
            // Real shots count most, as a target may react to them.
            const double weight = trial.learnt ? 1 : 0.2;
            for (GuessFactors* votes : {&fine[trial.segment], &coarse[trial.segment % coarse_count], &all})
                votes->add(touched, weight);
            if (!trial.learnt) return;
            constexpr double retention = 0.99;
            shots = shots * retention + 1;
            learnt_hits = learnt_hits * retention + (touched.contains(*trial.learnt) ? 1 : 0);
            circular_hits = circular_hits * retention + (touched.contains(trial.circular) ? 1 : 0);
        }

        GuessFactors fine[fine_count];
        GuessFactors coarse[coarse_count];
        GuessFactors all;
        // The circular aim starts ahead, as there are no votes yet.
        double shots = 4;
        double circular_hits = 1;
        double learnt_hits = 0;
    };

    void listen(const tankyard::detail::Link& link) override {
        if (link.seen.turn == 0) {
            trials_.clear();
            reversed_on_ = 0;
        }
        std::erase_if(trials_, [this](Trial& trial) { return follow(trial); });
        const Enemy* enemy = bot_.situation().target();
        if (!enemy || enemy->age() > 0 || enemy->latest().energy == 0 || trials_.size() == max_trials) return;
        const Shot shot = next_shot(bot_, gun_plan(bot_).power);
        const Spin spin = spin_about(shot.origin, enemy->mover(), spin_);
        if (std::exchange(spin_, spin) != spin) reversed_on_ = link.seen.turn;
        Trial trial = trial_for(*enemy, shot);
        if (bot_.gun_heat() > 0 &&
            bot_.gun_heat() <= bot_.gun_cooling() * (1 + tankyard::detail::negligible)) {
            trial.learnt = memory_of(enemy->id()).best_factor(trial);
            trial.circular = trial.wave.factor_of(circular_aim(shot, enemy->mover(), bot_.field()).direction);
        }
        trials_.push_back(trial);
    }

    /// Whether the trial is over.
    bool follow(Trial& trial) {
        const Enemy* enemy = bot_.situation().enemies().find(trial.enemy);
        if (!enemy || enemy->age() >= sight_turns) return true;
        const Vec2 position = enemy->age() == 0 ? enemy->latest().position : enemy->mover().position;
        widen(trial.touched, trial.wave.crossing(position, bot_.turn_number()));
        if (!trial.wave.has_passed(position, bot_.turn_number())) return false;
        if (trial.touched) memory_of(trial.enemy).learn(trial, *trial.touched);
        return true;
    }

    Trial trial_for(const Enemy& enemy, const Shot& shot) const {
        const Mover target = enemy.mover();
        const Vec2 sight = target.position - shot.origin;
        const Wave wave(shot.origin, shot.power, bot_.turn_number() + shot.delay, sight.heading(),
                        spin_about(shot.origin, target, spin_));
        const double range = sight.length();
        const auto band = [](double value, double low, double high) -> size_t {
            return value < low ? 0 : value < high ? 1 : 2;
        };
        const auto has_room = [&](double factor) {
            return bot_.field().contains(shot.origin + along(wave.direction_of(factor), range));
        };

        const double sideways = std::fabs(cross(target.velocity(), along(sight.heading())));
        const size_t speed = sideways < 1 ? 0 : 1 + band(sideways, 4, 7);
        const size_t wall = !has_room(0.5) ? 0 : !has_room(1) ? 1 : 2;
        const bool braking = std::fabs(enemy.scans()[0].speed) < std::fabs(enemy.scans()[1].speed) - 0.5;
        const double run = (bot_.turn_number() - reversed_on_) / (range / wave.speed());
        const size_t phase = braking ? 0 : run < 0.5 ? 1 + band(run, 0.15, 0.3) : 4 + band(run, 0.75, 1.1);
        const size_t flight = band(range / wave.speed(), 16, 30);
        return {wave, enemy.id(), speed + 4 * wall + coarse_count * (flight + 3 * phase)};
    }

    Memory& memory_of(TankId enemy) {
        return memories_[static_cast<size_t>(enemy > bot_.id() ? enemy - 1 : enemy) % memories_.size()];
    }

    std::vector<Memory> memories_;
    std::vector<Trial> trials_;
    /// The way that the target last went round the tank.
    Spin spin_ = Spin::clockwise;
    int reversed_on_ = 0;
};

}  // namespace detail

/// As aim(), but by what the target has done in moments like this one. `hit_rate` gets the share of recent
/// shots that should have hit. The gun learns on every turn, whether or not this leaf is ticked.
inline NodePtr learning_aim(const Variable& hit_rate = {}) {
    using detail::LearningGun;
    detail::declare_output(hit_rate, detail::number_kind);
    return detail::part_leaf<LearningGun>(
        "LearningAim", {{"hit_rate", hit_rate.slot()}}, [hit_rate](TreeBot& bot, LearningGun& gun) {
            const auto direction = [](TreeBot& owner, double power) {
                return detail::SharedPart::find<LearningGun>(owner)->direction(power);
            };
            if (!detail::aim_with(bot, direction)) return false;
            detail::write(hit_rate, {gun.hit_rate()});
            return true;
        });
}

}  // namespace tankyard::bt
