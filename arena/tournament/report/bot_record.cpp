#include "tournament/report/bot_record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ranking/tally.hpp"
#include "support/shell_word.hpp"
#include "support/table.hpp"
#include "tournament/report/stats_report.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {
namespace {

double mean_share_of(const OpponentRecord& record) {
    return record.shares / static_cast<double>(record.battles);
}

std::vector<std::pair<size_t, OpponentRecord>> hardest_first(const BotRecord& record) {
    std::vector<std::pair<size_t, OpponentRecord>> opponents(record.opponents().begin(),
                                                             record.opponents().end());
    std::ranges::sort(opponents, {},
                      [](const auto& entry) { return std::pair(mean_share_of(entry.second), entry.first); });
    return opponents;
}

}  // namespace

void BotRecord::add(const StoredBattle& battle) {
    const auto& lineup = battle.scheduled.lineup;
    const auto own_side = static_cast<size_t>(std::ranges::find(lineup, entrant_) - lineup.begin());
    if (own_side == lineup.size()) return;
    const BattleResult& result = battle.result;
    const SideResult& own = result.sides[own_side];
    for (size_t side = 0; side < lineup.size(); ++side) {
        if (side == own_side) continue;
        OpponentRecord& record = opponents_[lineup[side]];
        ++record.battles;
        record.shares += share_of(own.score.total(), result.sides[side].score.total());
        record.stats += own.stats;
        if (own.stats.known()) record.rounds += static_cast<double>(own.rounds.size());
    }
    keep_worst_rounds(worst_, battle, own_side, most_rounds_);
}

std::string bot_record_text(const BotRecord& record, const Plan& plan, const std::string& database) {
    const std::string& name = plan.entrants[record.entrant()].name;
    if (record.worst_rounds().empty()) return name + " has played no battle yet.\n";
    std::vector<StatsRow> rows;
    for (const auto& [opponent, against] : hardest_first(record)) {
        if (against.rounds == 0) continue;
        rows.push_back({fmt::format("{:5.1f}%  {}", mean_share_of(against), plan.entrants[opponent].name),
                        against.stats, against.rounds});
    }
    Table table({{"Battle"},
                 {"Round"},
                 {"Against", Table::Align::left},
                 {"Score"},
                 {"Theirs"},
                 {"Place"},
                 {"Turns"}});
    for (const PlayedRound& round : record.worst_rounds()) {
        table.add_row(
            {std::to_string(round.battle), std::to_string(round.round), plan.entrants[round.opponent].name,
             fmt::format("{:.0f}", round.score), fmt::format("{:.0f}", round.opponent_score),
             round.place == 0 ? "forfeit" : std::to_string(round.place), std::to_string(round.turns)});
    }
    const PlayedRound& worst = record.worst_rounds().front();
    return fmt::format(
        "{}, per round against each opponent, the hardest first:\n\n{}\nIts worst rounds:\n\n{}\nTo watch "
        "the first:\n\n"
        "  tankyard battle --db {} --id {} --round {} --watch\n",
        name,
        rows.empty() ? "These battles were stored without statistics.\n"
                     : stats_table(" Share  Against", rows),
        table.text(), shell_word(database), worst.battle, worst.round);
}

std::string bot_record_json(const BotRecord& record, const Plan& plan) {
    Json opponents = Json::array();
    for (const auto& [opponent, against] : hardest_first(record)) {
        opponents.push_back({{"name", plan.entrants[opponent].name},
                             {"battles", against.battles},
                             {"score", mean_share_of(against)},
                             {"rounds", static_cast<uint64_t>(against.rounds)},
                             {"stats", stats_json(against.stats)}});
    }
    Json rounds = Json::array();
    for (const PlayedRound& round : record.worst_rounds()) {
        rounds.push_back({{"battle", round.battle},
                          {"round", round.round},
                          {"opponent", plan.entrants[round.opponent].name},
                          {"score", round.score},
                          {"opponent_score", round.opponent_score},
                          {"place", round.place},
                          {"turns", round.turns}});
    }
    return json_text(
        {{"name", plan.entrants[record.entrant()].name}, {"opponents", opponents}, {"worst_rounds", rounds}});
}

}  // namespace tankyard::arena
