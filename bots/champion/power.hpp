// The power of a duel's next shot: whichever promises the best share of the score, if both tanks go on so.
#pragma once

#include "forecaster.hpp"

namespace champion {

/// One side of a duel.
struct Gunner {
    double energy = 0;
    double power = 0;
    double hit_rate = 0;
};

/// What a gunner does in a turn, on average.
struct Output {
    double damage = 0;
    /// Of its own energy, less what hits give back.
    double spending = 0;
    /// Of its lead in energy.
    double variance = 0;

    Output(const Gunner& gunner, double cooling) {
        const double shots = 1 / std::ceil(rules::gun_heat(gunner.power) / cooling);
        const double harm = rules::bullet_damage(gunner.power);
        const double reward = rules::bullet_reward(gunner.power);
        damage = shots * gunner.hit_rate * harm;
        spending = shots * (gunner.power - gunner.hit_rate * reward);
        variance = shots * gunner.hit_rate * (1 - gunner.hit_rate) * (harm + reward) * (harm + reward);
    }
};

/// How the rest of the round should move a share of the score that now stands at `share`.
inline double prospect(const Gunner& me, const Gunner& enemy, double share, double cooling) {
    const Output mine(me, cooling);
    const Output its(enemy, cooling);
    const double my_loss = mine.spending + its.damage;
    const double its_loss = its.spending + mine.damage;
    const double turns =
        std::min(me.energy / std::max(my_loss, 0.002), enemy.energy / std::max(its_loss, 0.002));
    const double lead = me.energy - enemy.energy + (its_loss - my_loss) * turns;
    // The logistic curve stands in for the normal one.
    const double odds =
        fading(1.7 * std::fabs(lead) / std::sqrt(0.1 + turns * (mine.variance + its.variance)));
    const double win = (lead > 0 ? 1 : odds) / (1 + odds);
    const auto points = [turns](const Output& output, double chance) {
        return chance * (rules::survival_points + rules::last_survivor_points) +
               output.damage * turns * (1 + rules::bullet_kill_share * chance);
    };
    return (1 - share) * points(mine, win) - share * points(its, 1 - win);
}

/// `skill` is as Forecaster gives it.
inline double hit_rate(double skill, double range, double power) {
    return std::min(0.95, skill * Forecaster::blind_hit_rate(range, power));
}

/// No more than `most`.
inline double best_power(double energy, double skill, const Gunner& enemy, double range, double most,
                         double share, double cooling) {
    double best = rules::min_power;
    double best_prospect = -std::numeric_limits<double>::infinity();
    // Most are just short of a power that would cost another turn of cooling.
    for (const double option : {0.1, 0.15, 0.3, 0.45, 0.7, 0.95, 1.2, 1.45, 1.7, 1.95, 2.45, 2.95}) {
        const double power = rules::clamp_power(std::min(option, most));
        const double its_prospect =
            prospect({energy, power, hit_rate(skill, range, power)}, enemy, share, cooling);
        if (its_prospect <= best_prospect) continue;
        best = power;
        best_prospect = its_prospect;
    }
    return best;
}

}  // namespace champion
