// Where one entrant of a stored tournament loses its points.
#pragma once

#include <map>

#include "tournament/report/worst_rounds.hpp"
#include "tournament/schedule/plan.hpp"

namespace tankyard::arena {

struct OpponentRecord {
    uint64_t battles = 0;
    /// Summed over those battles: its share of the two's points.
    double shares = 0;
    /// The entrant's own, and the rounds that they cover. Release 1 stored none.
    Stats stats;
    double rounds = 0;
};

class BotRecord {
public:
    BotRecord(size_t entrant, size_t most_rounds) : entrant_(entrant), most_rounds_(most_rounds) {}

    /// Any battle of the plan, read with its rounds. In a melee it counts towards each opponent.
    void add(const StoredBattle& battle);

    size_t entrant() const { return entrant_; }
    /// By entrant.
    const std::map<size_t, OpponentRecord>& opponents() const { return opponents_; }
    /// The least share of points first, and among equals the greatest deficit.
    const std::vector<PlayedRound>& worst_rounds() const { return worst_; }

private:
    size_t entrant_;
    size_t most_rounds_;
    std::map<size_t, OpponentRecord> opponents_;
    std::vector<PlayedRound> worst_;
};

/// `database` is the file's name, for the command that opens a round.
std::string bot_record_text(const BotRecord& record, const Plan& plan, const std::string& database);
std::string bot_record_json(const BotRecord& record, const Plan& plan);

}  // namespace tankyard::arena
