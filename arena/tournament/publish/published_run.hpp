// All that the site and the feedback say of one run, read from its database.
#pragma once

#include <map>

#include "tournament/publish/fault_places.hpp"
#include "tournament/publish/public_names.hpp"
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
    /// As `rankings --bot` lists them: in all, and in the `worst` battle.
    std::vector<PlayedRound> poor_rounds, poor_rounds_of_worst;
    FaultPlaces faults;
};

/// The ranks after one run of a ladder.
struct RunRanks {
    Run run;
    /// By entrant of the published run; 0 for one that had no battle in this.
    std::vector<size_t> ranks;
};

/// The match that a duel belongs to.
struct DuelMatch {
    /// "Semi-final 2"; empty if the format has no stages.
    std::string name;
    size_t stage = 0;
    BracketMatch result;

    bool has(const BattleSummary& battle, const Plan& plan) const;
    /// From 1.
    int number_of(const BattleSummary& battle) const {
        return battle.scheduled.repeat - result.first_repeat + 1;
    }
};

/// Entrants are numbered, and battles scheduled, in the order of real names. So that no list gives that order
/// away, ties here go by a hash or by the shown name.
class PublishedRun {
public:
    /// Of the database's selected run. InputError if the file is damaged. The names must outlive this.
    PublishedRun(Database& database, const std::vector<Plan>& runs, const PublicNames& names);

    /// These two hold only what anyone may see; see PublicNames::public_plan().
    const Plan& plan() const { return public_plan_; }
    const Report& report() const { return *report_; }
    const Plan& private_plan() const { return scoreboard_.plan(); }

    const Standing& standing_of(size_t entrant) const { return report_->standings.rows[rows_[entrant]]; }
    std::string page_of(size_t entrant) const;
    bool hides_names() const { return hides_names_; }
    /// Its id, or a code if any real name is hidden.
    std::string battle_name(uint64_t id) const;
    /// A sentence if battles are missing; otherwise empty.
    std::string unfinished() const;

    /// Nothing for a melee.
    std::optional<DuelMatch> match_of(const BattleSummary& battle) const;
    /// The first few of two entrants' duels, in order. They are known for each match of a knockout, the top
    /// two, and the pairs of the battles below.
    const std::vector<BattleSummary>& meetings_of(size_t one, size_t other) const;

    Run run;
    /// By entrant.
    std::vector<EntrantHistory> histories;
    /// Without faults, the closest first.
    std::vector<BattleSummary> closest;
    /// The latest runs up to this one, oldest first.
    std::vector<RunRanks> ladder;

private:
    void make_report();
    void note_battle(const StoredBattle& battle);
    void read_meetings(const Database& database);
    void read_ladder(Database& database, const std::vector<Plan>& plans);

    const PublicNames& names_;
    Scoreboard scoreboard_;
    Plan public_plan_;
    bool hides_names_;
    std::optional<Report> report_;
    /// By entrant, its place in the standings.
    std::vector<size_t> rows_;
    /// By pair_index().
    std::map<size_t, std::vector<BattleSummary>> meetings_;
};

}  // namespace tankyard::arena
