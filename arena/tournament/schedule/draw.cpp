#include "tournament/schedule/draw.hpp"

#include <algorithm>
#include <bit>

#include "tournament/schedule/match_names.hpp"
#include "tournament/schedule/scheduled_battle.hpp"
#include "tournament/schedule/swiss_pairing.hpp"

namespace tankyard::arena {
namespace {

BracketMatch bye_for(size_t entrant) {
    return {entrant, std::nullopt, std::nullopt, entrant};
}

BracketMatch match_between(size_t first, size_t second) {
    return {first, second, std::nullopt, std::nullopt};
}

/// Best first.
std::vector<size_t> swiss_order(const Plan& plan, const Bracket& bracket, const Tally& tally) {
    const std::vector<double> points = match_points(plan, bracket);
    std::vector<size_t> order = drawn_order(plan);
    std::vector<size_t> drawn_place(order.size());
    for (size_t place = 0; place < order.size(); ++place) drawn_place[order[place]] = place;
    std::ranges::sort(order, {}, [&](size_t entrant) {
        return std::tuple(-points[entrant], -tally.whole_battles(entrant).mean(), drawn_place[entrant]);
    });
    return order;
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

/// In the stages from `first` on. A bye is a match with an extra entrant, the last of `count`.
Opponents opponents_since(const Bracket& bracket, size_t first, size_t count) {
    Opponents met(count);
    for (size_t stage = first; stage < bracket.size(); ++stage) {
        for (const BracketMatch& match : bracket[stage]) {
            met[match.first].push_back(match.second.value_or(count - 1));
            met[match.second.value_or(count - 1)].push_back(match.first);
        }
    }
    return met;
}

/// The seeds, from 0, down a bracket in which the best meets the worst and the best two meet last.
std::vector<size_t> seeds_in_bracket(size_t places) {
    std::vector<size_t> seeds{0};
    while (seeds.size() < places) {
        std::vector<size_t> doubled;
        for (const size_t seed : seeds) doubled.insert(doubled.end(), {seed, 2 * seeds.size() - 1 - seed});
        seeds = std::move(doubled);
    }
    return seeds;
}

/// The best seeds get the byes.
std::vector<BracketMatch> seeded_first_stage(size_t entrants) {
    const std::vector<size_t> seeds = seeds_in_bracket(std::bit_ceil(entrants));
    std::vector<BracketMatch> matches;
    for (size_t i = 0; i < seeds.size(); i += 2)
        matches.push_back(seeds[i + 1] < entrants ? match_between(seeds[i], seeds[i + 1])
                                                  : bye_for(seeds[i]));
    return matches;
}

/// The byes are spread evenly, and leave a power of two for the second stage.
std::vector<BracketMatch> drawn_first_stage(const Plan& plan) {
    const std::vector<size_t> order = drawn_order(plan);
    const size_t count = std::bit_ceil(order.size()) / 2;
    const size_t byes = 2 * count - order.size();
    std::vector<BracketMatch> matches;
    for (size_t i = 0, next = 0; i < count; ++i) {
        const bool is_bye = (i + 1) * byes / count != i * byes / count;
        matches.push_back(is_bye ? bye_for(order[next]) : match_between(order[next], order[next + 1]));
        next += is_bye ? 1 : 2;
    }
    return matches;
}

size_t loser_of(const BracketMatch& match) {
    return match.winner == match.first ? *match.second : match.first;
}

}  // namespace

std::vector<double> match_points(const Plan& plan, const Bracket& bracket) {
    std::vector<double> points(plan.entrants.size());
    for (size_t stage = 0; stage < bracket.size(); ++stage) {
        for (size_t number = 0; number < bracket[stage].size(); ++number) {
            const BracketMatch& match = bracket[stage][number];
            if (match.winner) {
                points[*match.winner] += is_for_third_place(plan, stage, number) ? 0.5 : 1;
            } else if (match.score) {
                points[match.first] += 0.5;
                points[*match.second] += 0.5;
            }
        }
    }
    return points;
}

std::vector<BracketMatch> draw_swiss(const Plan& plan, const Bracket& bracket, const Tally& tally) {
    std::vector<size_t> order = swiss_order(plan, bracket, tally);
    const size_t nobody = order.size();
    const Bye bye = order.size() % 2 == 1 ? Bye::yes : Bye::no;
    if (plan.pairings.looks_ahead) {
        if (bye == Bye::yes) order.insert(order.begin(), nobody);
        // Once everyone has met, a new round robin begins.
        const size_t cycle = order.size() - 1;
        const size_t cycle_start = bracket.size() / cycle * cycle;
        const size_t later_stages = std::min(cycle_start + cycle, stage_count(plan)) - bracket.size() - 1;
        const Opponents met = opponents_since(bracket, cycle_start, order.size());
        order = pair_without_rematches(order, met, later_stages, bye).value_or(order);
    } else {
        if (bye == Bye::yes) {
            const size_t resting = next_bye(order, bracket);
            std::erase(order, resting);
            order.insert(order.begin(), {nobody, resting});
        }
        order = pair_one_stage(order, bye == Bye::yes ? 2 : 0, opponents_since(bracket, 0, order.size()));
    }

    std::vector<BracketMatch> matches;
    for (size_t i = 0; i < order.size(); i += 2)
        matches.push_back(order[i] == nobody ? bye_for(order[i + 1]) : match_between(order[i], order[i + 1]));
    if (!matches.front().second) std::ranges::rotate(matches, matches.begin() + 1);
    return matches;
}

std::vector<BracketMatch> draw_knockout(const Plan& plan, const Bracket& bracket) {
    const Pairings& pairings = plan.pairings;
    if (bracket.empty())
        return pairings.seeded ? seeded_first_stage(plan.entrants.size()) : drawn_first_stage(plan);
    // The first of two takes a level match, so in a seeded knockout that is the better seed.
    const auto match_of = [&](size_t one, size_t other) {
        return pairings.seeded && other < one ? match_between(other, one) : match_between(one, other);
    };
    const std::vector<BracketMatch>& last = bracket.back();
    std::vector<BracketMatch> matches;
    for (size_t i = 0; i + 1 < last.size(); i += 2)
        matches.push_back(match_of(*last[i].winner, *last[i + 1].winner));
    if (is_for_third_place(plan, bracket.size(), 1))
        matches.push_back(match_of(loser_of(last[0]), loser_of(last[1])));
    return matches;
}

}  // namespace tankyard::arena
