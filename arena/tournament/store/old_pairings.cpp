#include "tournament/store/old_pairings.hpp"

#include <algorithm>

#include "tournament/schedule/matches.hpp"
#include "tournament/store/stored.hpp"

namespace tankyard::arena {
namespace {

/// Gives each entrant from `head` on the earliest partner that it has not met, backtracking within `tries`.
/// False, with the order unchanged, if it finds no way.
bool pair_greedily(std::vector<size_t>::iterator head, std::vector<size_t>::iterator end, const Tally& tally,
                   int& tries) {
    if (head == end) return true;
    for (auto partner = head + 1; partner != end && tries > 0; ++partner) {
        --tries;
        if (tally.between(*head, *partner).shares.count() != 0) continue;
        std::rotate(head + 1, partner, partner + 1);
        if (pair_greedily(head + 2, end, tally, tries)) return true;
        std::rotate(head + 1, head + 2, partner + 1);
    }
    return false;
}

/// It gave no thought to later stages, and its bye went to the lowest of those with the fewest.
std::vector<BracketMatch> release_1_swiss_stage(const Plan& plan, const Bracket& bracket,
                                                const Tally& tally) {
    std::vector<size_t> order = order_by_points(plan, bracket, tally);
    if (order.size() % 2 == 1) {
        std::vector<int> byes(order.size());
        for (const std::vector<BracketMatch>& stage : bracket) ++byes[stage.back().first];
        const auto resting = std::min_element(order.rbegin(), order.rend(),
                                              [&](size_t a, size_t b) { return byes[a] < byes[b]; });
        std::rotate(order.rbegin(), resting, resting + 1);
    }
    int tries = 1'000'000;
    pair_greedily(order.begin(), order.begin() + std::ssize(order) / 2 * 2, tally, tries);
    std::vector<BracketMatch> matches;
    for (size_t i = 0; i < order.size(); i += 2)
        matches.push_back(i + 1 < order.size() ? next_meeting(order[i], order[i + 1], tally)
                                               : BracketMatch{order[i]});
    return matches;
}

/// A format as an earlier release drew it. Every match began at the first repeat that its pair had not
/// played.
class OldFormat : public Format {
public:
    OldFormat(const Format& today, bool looks_ahead)
        : Format(today), today_(today), looks_ahead_(looks_ahead) {}

    size_t stage_count(const Plan& plan) const override { return today_.stage_count(plan); }
    size_t match_count(const Plan& plan) const override { return today_.match_count(plan); }
    std::optional<size_t> tie_break(const BracketMatch& match, const Tally& tally) const override {
        return today_.tie_break(match, tally);
    }

    std::vector<BracketMatch> draw(const Plan& plan, const Bracket& bracket,
                                   const Tally& tally) const override {
        if (!looks_ahead_) return release_1_swiss_stage(plan, bracket, tally);
        std::vector<BracketMatch> matches = today_.draw(plan, bracket, tally);
        for (BracketMatch& match : matches)
            match =
                match.second ? next_meeting(match.first, *match.second, tally) : BracketMatch{match.first};
        return matches;
    }

private:
    const Format& today_;
    bool looks_ahead_;
};

}  // namespace

void store_old_pairings(Database& database) {
    for (const Run& run : database.runs()) {
        if (!run.format->has_matches) continue;
        Statement row(database.connection(),
                      "SELECT looks_ahead OR format != 'swiss' FROM runs WHERE id = ?");
        row.run(run.number);
        const OldFormat format(*run.format, row.integer(0) != 0);
        database.select_run(run.number);
        Plan plan = database.plan();
        plan.pairings.format = &format;
        Scoreboard scoreboard(std::move(plan));
        load_scoreboard(scoreboard, database);
        database.add_draws(scoreboard.schedule().bracket());
    }
    database.select_latest_run();
    database.connection().execute("ALTER TABLE runs DROP COLUMN looks_ahead");
}

}  // namespace tankyard::arena
