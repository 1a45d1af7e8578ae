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

Figures rumble_figures(const Tally& tally, size_t entrant, const std::vector<ScoresAgainst>& against) {
    Figures figures;
    figures.battles = tally.whole_battles(entrant).count();
    double squared_errors = 0;
    double repeated_pairs = 0;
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
        if (const auto squared_error = pair.shares.squared_error()) {
            squared_errors += *squared_error;
            ++repeated_pairs;
        }
    }
    if (figures.opponents == 0) return figures;

    const auto opponents = static_cast<double>(figures.opponents);
    for (double* sum : {&figures.aps.value, &figures.pwin, &figures.survival, &figures.anpp, &figures.vote}) {
        *sum /= opponents;
    }
    if (tally.has_melees()) {
        figures.aps.ci = normal_ci(tally.whole_battles(entrant).squared_error());
    } else if (repeated_pairs > 0) {
        figures.aps.ci = normal_ci(squared_errors / (opponents * repeated_pairs));
    }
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
