#include "ranking/rating.hpp"

#include <algorithm>
#include <numbers>

namespace tankyard::arena {
namespace {

constexpr double mean_rating = 1500;
constexpr double points_per_log = 400 / std::numbers::ln10;

/// An entrant's wins and losses against one opponent, the drawn battle included.
struct Link {
    size_t opponent = 0;
    double wins = 0;
    double losses = 0;
};

using Links = std::vector<std::vector<Link>>;

Links links_of(const Tally& tally) {
    Links links(tally.entrants());
    for (size_t entrant = 0; entrant < links.size(); ++entrant) {
        for (size_t opponent = 0; opponent < links.size(); ++opponent) {
            if (opponent == entrant) continue;
            const ShareSample shares = tally.between(entrant, opponent).shares;
            if (shares.count() == 0) continue;
            const double wins = shares.count() * shares.mean() / 100;
            links[entrant].push_back({opponent, wins, shares.count() - wins});
        }
        links[entrant].shrink_to_fit();
    }
    for (std::vector<Link>& own : links) {
        for (Link& link : own) {
            const double draws = 0.5 / static_cast<double>(own.size()) +
                                 0.5 / static_cast<double>(links[link.opponent].size());
            link.wins += draws / 2;
            link.losses += draws / 2;
        }
    }
    return links;
}

std::vector<std::vector<size_t>> groups_of(const Links& links) {
    std::vector<std::vector<size_t>> groups;
    std::vector<bool> seen(links.size());
    for (size_t first = 0; first < links.size(); ++first) {
        if (seen[first]) continue;
        seen[first] = true;
        std::vector<size_t>& group = groups.emplace_back(1, first);
        for (size_t i = 0; i < group.size(); ++i) {
            for (const Link& link : links[group[i]]) {
                if (!seen[link.opponent]) group.push_back(link.opponent);
                seen[link.opponent] = true;
            }
        }
    }
    std::ranges::sort(groups, {},
                      [](const auto& group) { return std::pair(-std::ssize(group), group.front()); });
    return groups;
}

/// Newman's iteration for the greatest likelihood, which settles far sooner than Zermelo's.
void fit_strengths(const Links& links, const std::vector<size_t>& group, std::vector<double>& strengths) {
    constexpr double settled = 1e-10;
    constexpr size_t most_steps = 500'000'000;
    size_t steps = 0;
    for (double change = 1; change > settled && steps < most_steps;) {
        change = 0;
        for (const size_t entrant : group) {
            double above = 0;
            double below = 0;
            for (const Link& link : links[entrant]) {
                const double weight = 1 / (strengths[entrant] + strengths[link.opponent]);
                above += link.wins * strengths[link.opponent] * weight;
                below += link.losses * weight;
            }
            change = std::max(change, std::fabs(above / below / strengths[entrant] - 1));
            strengths[entrant] = above / below;
            steps += links[entrant].size();
        }
    }
}

/// From how far the entrant's shares lie from those that the ratings predict, the opponents' ratings being
/// taken as known.
std::optional<double> rating_ci(const Tally& tally, size_t entrant, const std::vector<Link>& links,
                                const std::vector<double>& strengths) {
    const double battles = tally.whole_battles(entrant).count();
    if (battles < 2) return std::nullopt;
    double misses = 0;
    double slope = 0;
    double share_count = 0;
    for (const Link& link : links) {
        const ShareSample shares = tally.between(entrant, link.opponent).shares;
        const double expected = strengths[entrant] / (strengths[entrant] + strengths[link.opponent]);
        const double bias = shares.mean() / 100 - expected;
        misses += shares.scatter() / 100 / 100 + shares.count() * bias * bias;
        slope += shares.count() * expected * (1 - expected);
        share_count += shares.count();
    }
    // The shares of one melee are not independent, so they are taken to move as one.
    const double variance = misses * share_count / (battles - 1) / (slope * slope);
    return normal_ci(variance * points_per_log * points_per_log);
}

/// Hides the last digits, which depend on the iteration and on the C library's logarithm.
double to_hundredths(double points) {
    return std::round(points * 100) / 100;
}

}  // namespace

std::vector<Rating> ratings_of(const Tally& tally) {
    const Links links = links_of(tally);
    const auto groups = groups_of(links);
    std::vector<double> strengths(links.size(), 1);
    std::vector<Rating> ratings(links.size());
    for (size_t number = 0; number < groups.size(); ++number) {
        const std::vector<size_t>& group = groups[number];
        if (group.size() > 1) fit_strengths(links, group, strengths);
        double mean_log = 0;
        for (const size_t entrant : group) {
            mean_log += std::log(strengths[entrant]) / static_cast<double>(group.size());
        }
        for (const size_t entrant : group) {
            Rating& rating = ratings[entrant];
            rating.group = number;
            rating.points.value =
                to_hundredths(mean_rating + points_per_log * (std::log(strengths[entrant]) - mean_log));
            if (const auto ci = rating_ci(tally, entrant, links[entrant], strengths)) {
                rating.points.ci = to_hundredths(*ci);
            }
        }
    }
    return ratings;
}

}  // namespace tankyard::arena
