#include "ranking/rating.hpp"

#include <algorithm>
#include <numbers>

namespace tankyard::arena {
namespace {

constexpr double mean_rating = 1500;
constexpr double points_per_log = 400 / std::numbers::ln10;

/// An entrant's wins and losses against one opponent, added draws included.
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
    return links;
}

/// Gives each entrant `count` more drawn battles, spread over its opponents.
void add_draws(Links& links, double count) {
    for (std::vector<Link>& own : links) {
        for (Link& link : own) {
            const double draws = 0.5 / static_cast<double>(own.size()) +
                                 0.5 / static_cast<double>(links[link.opponent].size());
            link.wins += count * draws / 2;
            link.losses += count * draws / 2;
        }
    }
}

struct Group {
    std::vector<size_t> members;
    /// The longest chain of pairings that is needed to join the first member to another.
    size_t depth = 0;
};

std::vector<Group> groups_of(const Links& links) {
    std::vector<Group> groups;
    std::vector<std::optional<size_t>> depths(links.size());
    for (size_t first = 0; first < links.size(); ++first) {
        if (depths[first]) continue;
        depths[first] = 0;
        std::vector<size_t> members{first};
        for (size_t i = 0; i < members.size(); ++i) {
            for (const Link& link : links[members[i]]) {
                if (depths[link.opponent]) continue;
                depths[link.opponent] = *depths[members[i]] + 1;
                members.push_back(link.opponent);
            }
        }
        groups.push_back({members, *depths[members.back()]});
    }
    std::ranges::sort(groups, {}, [](const Group& group) {
        return std::pair(-std::ssize(group.members), group.members.front());
    });
    return groups;
}

/// Newman's iteration for the greatest likelihood, which settles far sooner than Zermelo's.
void fit_strengths(const Links& links, const std::vector<size_t>& group, std::vector<double>& strengths,
                   double settled) {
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

/// By entrant. It stops once no strength changes by more than the part `settled`.
std::vector<double> fitted_points(const Links& links, const std::vector<Group>& groups, double settled) {
    std::vector<double> strengths(links.size(), 1);
    std::vector<double> points(links.size());
    for (const auto& [members, depth] : groups) {
        if (members.size() > 1) fit_strengths(links, members, strengths, settled);
        double mean_log = 0;
        for (const size_t entrant : members)
            mean_log += std::log(strengths[entrant]) / static_cast<double>(members.size());
        for (const size_t entrant : members)
            points[entrant] = mean_rating + points_per_log * (std::log(strengths[entrant]) - mean_log);
    }
    return points;
}

struct RatingError {
    /// In points squared.
    double variance = 0;
    double least_ci = 0;
};

/// From how far the entrant's shares lie from those that the ratings predict, the opponents' ratings being
/// taken as known. Nothing with fewer than two battles.
std::optional<RatingError> rating_error(const Tally& tally, size_t entrant, const std::vector<Link>& links,
                                        const std::vector<double>& points) {
    const double battles = tally.whole_battles(entrant).count();
    if (battles < 2) return std::nullopt;
    double misses = 0;
    double slope = 0;
    double share_count = 0;
    for (const Link& link : links) {
        const ShareSample shares = tally.between(entrant, link.opponent).shares;
        const double expected =
            1 / (1 + std::exp((points[link.opponent] - points[entrant]) / points_per_log));
        const double bias = shares.mean() / 100 - expected;
        misses += shares.scatter() / 100 / 100 + shares.count() * bias * bias;
        slope += shares.count() * expected * (1 - expected);
        share_count += shares.count();
    }
    const double points_per_share = points_per_log * share_count / slope;
    // The shares of one melee are not independent, so they are taken to move as one.
    return RatingError{misses / share_count / (battles - 1) * points_per_share * points_per_share,
                       least_share_ci(battles * tally.rounds()) / 100 * points_per_share};
}

/// Hides the last digits, which depend on the iteration and on the C library's logarithm.
double to_hundredths(double points) {
    return std::round(points * 100) / 100;
}

}  // namespace

std::vector<Rating> ratings_of(const Tally& tally) {
    Links links = links_of(tally);
    const std::vector<Group> groups = groups_of(links);
    // The drawn battle pulls ratings towards the mean. A fit with a tenth of it shows by how much.
    add_draws(links, 0.1);
    const std::vector<double> unpulled = fitted_points(links, groups, 1e-6);
    add_draws(links, 0.9);
    const std::vector<double> points = fitted_points(links, groups, 1e-10);

    std::vector<Rating> ratings(links.size());
    std::vector<std::optional<RatingError>> errors(links.size());
    for (size_t number = 0; number < groups.size(); ++number) {
        const auto& [members, depth] = groups[number];
        double mean_variance = 0;
        for (const size_t entrant : members) {
            errors[entrant] = rating_error(tally, entrant, links[entrant], points);
            if (errors[entrant])
                mean_variance += errors[entrant]->variance / static_cast<double>(members.size());
        }
        // Where not all have met, errors add up along the chains of pairings that join them.
        const double chain_variance = mean_variance * static_cast<double>(std::max<size_t>(depth, 1) - 1) / 2;
        for (const size_t entrant : members) {
            ratings[entrant] = {{to_hundredths(points[entrant]), std::nullopt}, number};
            if (!errors[entrant]) continue;
            const auto [variance, least_ci] = *errors[entrant];
            const double luck =
                student_t(tally.whole_battles(entrant).count() - 1) * std::sqrt(variance + chain_variance);
            ratings[entrant].points.ci =
                to_hundredths(std::max(luck, least_ci) + std::fabs(unpulled[entrant] - points[entrant]));
        }
    }
    return ratings;
}

}  // namespace tankyard::arena
