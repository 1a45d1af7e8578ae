// What `rankings --bot` and a course's feedback share in finding an entrant's worst rounds.
#pragma once

#include <algorithm>
#include <functional>
#include <tuple>

#include "ranking/tally.hpp"
#include "tournament/schedule/scheduled_battle.hpp"

namespace tankyard::arena {

/// One round of a stored battle, as one side saw it.
struct PlayedRound {
    uint64_t battle = 0;
    /// From 1.
    int round = 0;
    int turns = 0;
    /// 0 for a forfeit.
    int place = 0;
    double score = 0;
    /// The opponent that scored most in it, and its score.
    size_t opponent = 0;
    double opponent_score = -1;
    /// The battle's.
    uint64_t hash = 0;

    /// The least share of points first, then the greatest deficit. Equals go by their battles' hashes, since
    /// ids would tell a student whose real name comes first.
    auto order() const {
        return std::tuple(share_of(score, opponent_score), score - opponent_score, hash, battle, round);
    }
};

/// The battle must have been read with its rounds. `index` is from 0.
inline PlayedRound played_round(const StoredBattle& battle, size_t own_side, size_t index) {
    const std::vector<SideResult>& sides = battle.result.sides;
    const RoundScore& own = sides[own_side].rounds[index];
    PlayedRound round{battle.id, static_cast<int>(index + 1), battle.result.round_turns[index], own.place,
                      own.score};
    round.hash = battle.result.hash;
    for (size_t side = 0; side < sides.size(); ++side) {
        if (side == own_side || sides[side].rounds[index].score <= round.opponent_score) continue;
        round.opponent = battle.scheduled.lineup[side];
        round.opponent_score = sides[side].rounds[index].score;
    }
    return round;
}

/// Keeps a list sorted by `key`, and no longer than `most`.
template <class Item, class Key>
void keep_least(std::vector<Item>& items, const Item& item, size_t most, Key key) {
    const auto place = std::ranges::upper_bound(items, std::invoke(key, item), {}, key);
    if (place == items.end() && items.size() == most) return;
    items.insert(place, item);
    if (items.size() > most) items.pop_back();
}

inline void keep_worst_rounds(std::vector<PlayedRound>& worst, const StoredBattle& battle, size_t side,
                              size_t most) {
    for (size_t index = 0; index < battle.result.sides[side].rounds.size(); ++index)
        keep_least(worst, played_round(battle, side, index), most, &PlayedRound::order);
}

}  // namespace tankyard::arena
