// Plays a tournament. One thread calls run(); any other may look on.
#pragma once

#include "runner/admission.hpp"
#include "tournament/schedule/scheduled_battle.hpp"
#include "tournament/schedule/standings.hpp"

namespace tankyard::arena {

class Scoreboard;

struct Shard {
    /// From 1.
    int number = 1;
    int count = 1;
};

struct TournamentSetup {
    /// From admit_entries() or qualified_entrants(). In a seeded knockout, the best seed is first.
    Admitted admitted;
    Pairings pairings;
    BattleRules rules;
    uint64_t seed = 0;
    PlayOptions play;
    /// Empty to store nothing.
    std::filesystem::path database;
    Shard shard;
    /// At most max_title_bytes.
    std::string title;
    /// How many of the latest battles finished_since() can give.
    size_t remembered_battles = 0;
};

struct TournamentProgress {
    /// Of this shard, those found in the database included.
    uint64_t done = 0;
    uint64_t total = 0;
    /// By this run.
    uint64_t played = 0;
};

class Tournament {
public:
    /// InputError if the set-up cannot be played. Changes no file.
    explicit Tournament(TournamentSetup setup);
    ~Tournament();

    /// Plays what the database lacks. After `stop` it stores what has finished and returns. Call it once.
    void run(const std::stop_token& stop = {});

    const TournamentSetup& setup() const;
    /// Its entrants give the names for the numbers in a bracket.
    const Plan& plan() const;

    TournamentProgress progress() const;
    /// Takes time in the square of the number of entrants: ask again only when progress() has moved.
    Standings standings() const;
    /// The first unfinished battles that are known, in the schedule's order. None has a bot that is known not
    /// to repeat.
    std::vector<BattleJob> upcoming(size_t count) const;
    /// The remembered battles, without their rounds, in the order in which they finished or were found in the
    /// database. Skips the first `seen` of the tournament, and moves `seen` past the last.
    std::vector<StoredBattle> finished_since(uint64_t& seen) const;
    /// Gives one of them again, as it counted.
    BattleJob job_of(const StoredBattle& battle) const;

    /// For the reports. Not while run() is under way.
    const Scoreboard& scoreboard() const;

private:
    class Running;
    std::unique_ptr<Running> running_;
};

}  // namespace tankyard::arena
