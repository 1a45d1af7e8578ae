#include "window/playback/pairing_results.hpp"

#include <algorithm>
#include <limits>

namespace tankyard::arena::window {
namespace {

/// Over all the pairings, counting each battle as its replay and this much more.
constexpr size_t max_listed_bytes = size_t{128} << 20U;
constexpr size_t bytes_per_listed_battle = 1024;

std::shared_ptr<const StoredBattle> kept_to_watch(const StoredBattle& battle) {
    StoredBattle kept{battle.id, battle.scheduled, {}};
    kept.result.hash = battle.result.hash;
    kept.result.replay = battle.result.replay;
    // A time fault explains why a battle goes otherwise when it is played again.
    if (depends_on_machine(battle.result)) kept.result.sides = battle.result.sides;
    return std::make_shared<StoredBattle>(std::move(kept));
}

/// By side, as the rankings count them.
std::vector<double> shares_in(const BattleResult& result) {
    std::vector<SideTotal> sides(result.sides.size());
    for (size_t side = 0; side < sides.size(); ++side) sides[side] = {side, result.sides[side].score.total()};
    Tally tally(sides.size(), result.rounds);
    tally.add(sides);
    std::vector<double> shares(sides.size());
    for (size_t side = 0; side < sides.size(); ++side) shares[side] = tally.whole_battles(side).mean();
    return shares;
}

void note_win(PairingResult& pairing, const StoredBattle& battle, std::vector<double> shares) {
    const auto side = static_cast<size_t>(std::ranges::max_element(shares) - shares.begin());
    std::ranges::sort(shares, std::greater());
    const double margin = shares[0] > shares[1] ? shares[0] - shares[1] : std::numeric_limits<double>::max();
    PairingResult::Win& closest = pairing.closest_wins[battle.scheduled.lineup[side]];
    if (!closest.battle || std::pair(margin, battle.id) < std::pair(closest.margin, closest.battle->id))
        closest = {margin, kept_to_watch(battle)};
}

}  // namespace

size_t PairingResult::best() const {
    return static_cast<size_t>(std::ranges::max_element(shares, {}, &ShareSample::mean) - shares.begin());
}

StoredBattle PairingResult::highlight(std::optional<size_t> winner) const {
    const auto found = closest_wins.find(winner.value_or(entrants[best()]));
    return *(found == closest_wins.end() ? closest_wins.begin() : found)->second.battle;
}

const StoredBattle* PairingResult::battle_after(int repeat) const {
    auto next = listed.upper_bound(repeat);
    if (next == listed.end()) next = listed.begin();
    return next == listed.end() || next->first == repeat ? nullptr : next->second.get();
}

void PairingResults::add(const StoredBattle& battle) {
    const std::vector<size_t>& lineup = battle.scheduled.lineup;
    std::vector<size_t> entrants = lineup;
    std::ranges::sort(entrants);
    if (list_.size() == max_pairings && !places_.contains(entrants)) return;
    const auto [known, is_new] = places_.emplace(entrants, list_.size());
    PairingResult pairing = is_new ? PairingResult{entrants, std::vector<ShareSample>(entrants.size()), {}}
                                   : *list_[known->second];
    const std::vector<double> shares = shares_in(battle.result);
    for (size_t side = 0; side < shares.size(); ++side) {
        const auto place = std::ranges::lower_bound(entrants, lineup[side]) - entrants.begin();
        pairing.shares[static_cast<size_t>(place)].add(shares[side]);
    }
    note_win(pairing, battle, shares);
    if (number_in_pairing(battle.scheduled) <= PairingResult::max_listed_battles &&
        listed_bytes_ < max_listed_bytes) {
        listed_bytes_ += bytes_per_listed_battle + battle.result.replay.size();
        pairing.listed[battle.scheduled.repeat] = kept_to_watch(battle);
    }
    (is_new ? list_.emplace_back() : list_[known->second]) =
        std::make_shared<PairingResult>(std::move(pairing));
}

std::vector<double> aps_by_entrant(const Standings& standings) {
    std::vector<double> aps(standings.rows.size());
    for (const Standing& row : standings.rows) aps[row.entrant] = row.figures.aps.value;
    return aps;
}

double appeal_of(const PairingResult& pairing, const std::vector<double>& aps_by_entrant) {
    double strength = 0;
    for (const size_t entrant : pairing.entrants) strength += aps_by_entrant[entrant];
    return strength / static_cast<double>(pairing.entrants.size()) -
           pairing.shares[pairing.best()].mean() / 2;
}

const PairingResult* find_pairing(const PairingList& pairings, size_t one, size_t other) {
    const std::vector pair{std::min(one, other), std::max(one, other)};
    const auto found =
        std::ranges::find_if(pairings, [&](const auto& each) { return each->entrants == pair; });
    return found == pairings.end() ? nullptr : found->get();
}

}  // namespace tankyard::arena::window
