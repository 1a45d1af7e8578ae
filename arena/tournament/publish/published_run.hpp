// All that the site and the feedback say of one run, read from its database.
#pragma once

#include <map>

#include "tournament/report/reports.hpp"
#include "tournament/report/worst_rounds.hpp"
#include "tournament/store/database.hpp"

namespace tankyard::arena {

/// Enough of a stored battle to describe it and play it again.
struct BattleSummary {
    uint64_t id = 0;
    ScheduledBattle scheduled;
    uint64_t hash = 0;
    uint64_t turns = 0;
    /// By side.
    std::vector<double> scores;
    std::vector<bool> faulted;

    /// The entrant's mean share of the points against each of the others.
    double share_for(size_t entrant) const;
};

struct EntrantHistory {
    uint64_t wins = 0;
    uint64_t draws = 0;
    uint64_t losses = 0;
    Stats stats;
    /// The rounds that `stats` covers.
    double rounds = 0;
    /// A win by the opponent's fault is the best only if there is no other battle.
    std::optional<BattleSummary> best, worst;
    /// The widest margins of defeat, in all and in the `worst` battle.
    std::vector<PlayedRound> poor_rounds, poor_rounds_of_worst;
};

/// The ranks after one run of a ladder.
struct RunRanks {
    Run run;
    /// By entrant of the published run; 0 for one that had no battle in this.
    std::vector<size_t> ranks;
};

class PublishedRun {
public:
    /// Of the database's selected run. InputError if the file is damaged.
    explicit PublishedRun(Database& database);

    const Plan& plan() const { return scoreboard_.plan(); }

    Run run;
    /// By entrant.
    std::vector<EntrantHistory> histories;
    /// Without faults, the closest first.
    std::vector<BattleSummary> closest;
    /// The first few battles of each match of a knockout, or else of the top two; by pair_index().
    std::map<size_t, std::vector<BattleSummary>> meetings;
    /// The latest runs up to this one, oldest first.
    std::vector<RunRanks> ladder;

    const Report& report() const { return *report_; }

private:
    void note_battle(const StoredBattle& battle);
    void read_ladder(Database& database);

    Scoreboard scoreboard_;
    std::optional<Report> report_;
};

}  // namespace tankyard::arena
