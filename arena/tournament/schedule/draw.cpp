#include "tournament/schedule/draw.hpp"

#include <algorithm>
#include <bit>

#include "tournament/schedule/scheduled_battle.hpp"

namespace tankyard::arena {
namespace {

BracketMatch bye_for(size_t entrant) {
    return {entrant, std::nullopt, std::nullopt, entrant};
}

BracketMatch match_between(size_t first, size_t second) {
    return {first, second, std::nullopt, std::nullopt};
}

/// The lowest in `order` of those with the fewest byes.
size_t next_bye(const std::vector<size_t>& order, const Bracket& bracket) {
    std::vector<int> byes(order.size());
    for (const std::vector<BracketMatch>& stage : bracket) {
        for (const BracketMatch& match : stage) byes[match.first] += match.second ? 0 : 1;
    }
    return *std::min_element(order.rbegin(), order.rend(),
                             [&](size_t a, size_t b) { return byes[a] < byes[b]; });
}

/// Gives each entrant from `first` on the highest partner that it has not met, by moving that partner next to
/// it. False, with the order unchanged, if `tries` run out or there is no way.
bool avoid_rematches(std::vector<size_t>& order, ptrdiff_t first, const Tally& tally, int& tries) {
    const auto head = order.begin() + first;
    if (head == order.end()) return true;
    for (auto partner = head + 1; partner != order.end() && tries > 0; ++partner) {
        --tries;
        if (tally.between(*head, *partner).shares.count() != 0) continue;
        std::rotate(head + 1, partner, partner + 1);
        if (avoid_rematches(order, first + 2, tally, tries)) return true;
        std::rotate(head + 1, head + 2, partner + 1);
    }
    return false;
}

}  // namespace

std::vector<double> match_points(const Bracket& bracket, size_t entrants) {
    std::vector<double> points(entrants);
    for (const std::vector<BracketMatch>& stage : bracket) {
        for (const BracketMatch& match : stage) {
            if (match.winner) {
                points[*match.winner] += 1;
            } else if (match.score) {
                points[match.first] += 0.5;
                points[*match.second] += 0.5;
            }
        }
    }
    return points;
}

std::vector<BracketMatch> draw_swiss(const Plan& plan, const Bracket& bracket, const Tally& tally) {
    const std::vector<double> points = match_points(bracket, plan.entrants.size());
    std::vector<size_t> order = drawn_order(plan);
    std::vector<size_t> drawn_place(order.size());
    for (size_t place = 0; place < order.size(); ++place) drawn_place[order[place]] = place;
    std::ranges::sort(order, {}, [&](size_t entrant) {
        return std::tuple(-points[entrant], -tally.whole_battles(entrant).mean(), drawn_place[entrant]);
    });
    std::optional<size_t> resting;
    if (order.size() % 2 == 1) {
        resting = next_bye(order, bracket);
        std::erase(order, *resting);
    }
    int tries = 1'000'000;
    avoid_rematches(order, 0, tally, tries);

    std::vector<BracketMatch> matches;
    for (size_t i = 0; i < order.size(); i += 2) matches.push_back(match_between(order[i], order[i + 1]));
    if (resting) matches.push_back(bye_for(*resting));
    return matches;
}

std::vector<BracketMatch> draw_knockout(const Plan& plan, const Bracket& bracket) {
    std::vector<BracketMatch> matches;
    if (!bracket.empty()) {
        const std::vector<BracketMatch>& last = bracket.back();
        for (size_t i = 0; i + 1 < last.size(); i += 2) {
            matches.push_back(match_between(*last[i].winner, *last[i + 1].winner));
        }
        return matches;
    }
    // The byes are spread evenly, and leave a power of two for the second stage.
    const std::vector<size_t> order = drawn_order(plan);
    const size_t count = std::bit_ceil(order.size()) / 2;
    const size_t byes = 2 * count - order.size();
    for (size_t i = 0, next = 0; i < count; ++i) {
        const bool is_bye = (i + 1) * byes / count != i * byes / count;
        matches.push_back(is_bye ? bye_for(order[next]) : match_between(order[next], order[next + 1]));
        next += is_bye ? 1 : 2;
    }
    return matches;
}

}  // namespace tankyard::arena
