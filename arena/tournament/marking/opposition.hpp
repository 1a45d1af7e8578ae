// What `challenge`, `compare` and `tune` measure a bot against: a Challenge, with its bots ready to play.
#pragma once

#include "challenge/challenge.hpp"
#include "tournament/marking/battle_cache.hpp"

namespace tankyard::arena {

/// Bots can read each other's names. In a challenge every candidate has this one, so that equal files play
/// equal battles, whoever hands them in.
inline constexpr const char* candidate_name = "candidate";

class Opposition {
public:
    Opposition() = default;
    /// `opponents` are by Challenge::opponents. Only for Purpose::challenge does a bot lose its own name.
    Opposition(Challenge challenge, std::vector<EntrantPtr> opponents, PlayOptions play, Purpose purpose);

    const Challenge& challenge() const { return challenge_; }
    const std::vector<EntrantPtr>& opponents() const { return opponents_; }
    const PlayOptions& play() const { return play_; }

    /// The bot as it plays in a matchup: named, and with its copies or teammates.
    EntrantPtr side_for(const EntrantPtr& bot, size_t matchup) const;
    /// The same for each matchup. Equal sides are one Entrant, and so share their processes.
    std::vector<EntrantPtr> sides_for(const EntrantPtr& bot) const;

    /// Why the bot and its opponents do not fit some matchup's field or start positions, if they do not.
    std::optional<std::string> problem_for(const EntrantPtr& bot) const;
    /// InputError with that.
    void require_room_for(const EntrantPtr& bot) const;

    /// `side` is from side_for().
    BattleJob job(uint64_t id, const EntrantPtr& side, size_t matchup, const ChallengeBattle& battle) const;

    /// Those of its battles in a database, each once.
    std::vector<StoredConditions> conditions() const;

    /// Opponents that could not be entered, for the report. A challenge's file allows none.
    std::vector<Rejection> rejected;

private:
    Challenge challenge_;
    std::vector<EntrantPtr> opponents_;
    PlayOptions play_;
    Purpose purpose_ = Purpose::challenge;
    /// By matchup, and by place in its opponents.
    std::vector<std::vector<EntrantPtr>> other_sides_;
};

}  // namespace tankyard::arena
