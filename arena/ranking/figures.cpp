#include "ranking/figures.hpp"

#include <algorithm>

#include "ranking/rating.hpp"

namespace tankyard::arena {
namespace {

/// What everyone scores against one entrant.
struct ScoresAgainst {
    double worst = 100;
    double best = 0;
    int sharing_best = 0;
};

ScoresAgainst scores_against(const Tally& tally, size_t target) {
    ScoresAgainst against;
    for (size_t entrant = 0; entrant < tally.entrants(); ++entrant) {
        if (entrant == target) continue;
        const ShareSample shares = tally.between(entrant, target).shares;
        if (shares.count() == 0) continue;
        const double score = shares.mean();
        if (score > against.best) against.sharing_best = 0;
        if (score >= against.best) ++against.sharing_best;
        against.best = std::max(against.best, score);
        against.worst = std::min(against.worst, score);
    }
    return against;
}

/// The error of a mean of pair scores, each with its own variance.
class PairErrors {
public:
    void add(const ShareSample& shares) {
        ++pairs_;
        battles_ += shares.count();
        const std::optional<double> squared_error = shares.squared_error();
        if (!squared_error) return;
        const double degrees = shares.count() - 1;
        ++repeated_pairs_;
        squared_errors_ += *squared_error;
        variances_ += *squared_error * shares.count();
        spread_ += *squared_error * *squared_error / degrees;
        fewest_degrees_ = std::min(fewest_degrees_, degrees);
    }

    std::optional<double> ci(double mean, int rounds) const {
        if (repeated_pairs_ == 0) return std::nullopt;
        // A pair with one battle is taken to vary as the others do.
        const double sum = squared_errors_ + (pairs_ - repeated_pairs_) * variances_ / repeated_pairs_;
        // Welch and Satterthwaite's number is too high when one erratic pair happens to look steady. Two
        // thirds of it is enough for a pair that scatters ten times as much as the rest.
        const double welch = spread_ > 0 ? squared_errors_ * squared_errors_ / spread_ : 0;
        const double degrees = std::max(fewest_degrees_, welch * 2 / 3);
        const double student_ci = student_t(degrees) * std::sqrt(sum) / pairs_;
        return bounded_ci(mean, std::max(student_ci, least_share_ci(battles_ * rounds)), 0, 100);
    }

private:
    double pairs_ = 0;
    double repeated_pairs_ = 0;
    double battles_ = 0;
    double squared_errors_ = 0;
    double variances_ = 0;
    double spread_ = 0;
    double fewest_degrees_ = UINT32_MAX;
};

Figures rumble_figures(const Tally& tally, size_t entrant, const std::vector<ScoresAgainst>& against) {
    Figures figures;
    figures.battles = tally.whole_battles(entrant).count();
    PairErrors errors;
    for (size_t opponent = 0; opponent < tally.entrants(); ++opponent) {
        if (opponent == entrant) continue;
        const HeadToHead pair = tally.between(entrant, opponent);
        if (pair.shares.count() == 0) continue;
        const double score = pair.shares.mean();
        const auto [worst, best, sharing_best] = against[opponent];
        ++figures.opponents;
        figures.aps.value += score;
        figures.pwin += pair.shares.lead() > 0 ? 100 : 0;
        figures.survival += 100 * static_cast<double>(pair.firsts) / pair.shares.count() / tally.rounds();
        figures.anpp += best == worst ? 100 : (score - worst) / (best - worst) * 100;
        figures.vote += score == best ? 100.0 / sharing_best : 0;
        errors.add(pair.shares);
    }
    if (figures.opponents == 0) return figures;

    const auto opponents = static_cast<double>(figures.opponents);
    for (double* sum : {&figures.aps.value, &figures.pwin, &figures.survival, &figures.anpp, &figures.vote}) {
        *sum /= opponents;
    }
    if (tally.has_melees()) {
        // One melee's shares are not independent, so each battle counts once.
        errors = {};
        errors.add(tally.whole_battles(entrant));
    }
    figures.aps.ci = errors.ci(figures.aps.value, tally.rounds());
    return figures;
}

}  // namespace

std::vector<Figures> figures_of(const Tally& tally) {
    std::vector<ScoresAgainst> against(tally.entrants());
    for (size_t i = 0; i < against.size(); ++i) against[i] = scores_against(tally, i);
    const std::vector<Rating> ratings = ratings_of(tally);
    std::vector<Figures> all(tally.entrants());
    for (size_t i = 0; i < all.size(); ++i) {
        all[i] = rumble_figures(tally, i, against);
        all[i].rating = ratings[i].points;
        all[i].group = ratings[i].group;
    }
    return all;
}

std::optional<double> share_ci(const ShareSample& shares, int rounds) {
    PairErrors errors;
    errors.add(shares);
    return errors.ci(shares.mean(), rounds);
}

std::vector<size_t> worst_opponents(const Tally& tally, size_t entrant, size_t count) {
    std::vector<std::pair<double, size_t>> met;
    for (size_t opponent = 0; opponent < tally.entrants(); ++opponent) {
        if (opponent == entrant) continue;
        const ShareSample shares = tally.between(entrant, opponent).shares;
        if (shares.count() != 0) met.emplace_back(shares.mean(), opponent);
    }
    std::vector<size_t> worst(std::min(count, met.size()));
    std::partial_sort(met.begin(), met.begin() + std::ssize(worst), met.end());
    for (size_t i = 0; i < worst.size(); ++i) worst[i] = met[i].second;
    return worst;
}

}  // namespace tankyard::arena
