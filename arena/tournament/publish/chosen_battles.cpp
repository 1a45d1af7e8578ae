#include "tournament/publish/chosen_battles.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "runtime/sandbox/kernel_support.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/log.hpp"
#include "system/parallel.hpp"
#include "tournament/rerun/stored_job.hpp"
#include "tournament/schedule/match_names.hpp"
#include "web/battle_viewer.hpp"

namespace tankyard::arena {
namespace {

/// About what the samples take. The real sizes are checked afterwards.
constexpr uint64_t bytes_per_tank_turn = 3;
constexpr uint64_t bytes_per_round = 400;
/// A page's own, around its viewer.
constexpr uint64_t bytes_per_page = 2000;
constexpr size_t battles_of_a_final = 4;

class BattleChooser {
public:
    BattleChooser(const PublishedRun& published, uint64_t budget)
        : published_(published), left_(budget), has_battle_(published.histories.size()) {}

    std::vector<ChosenBattle> choose() && {
        const std::vector<Standing>& rows = published_.report().standings.rows;
        const Bracket& bracket = published_.report().standings.bracket;
        const bool is_knockout = published_.plan().format().eliminates;
        if (is_knockout) {
            for (size_t back = 1; back <= std::min<size_t>(2, bracket.size()); ++back)
                add_stage(bracket.size() - back, true);
        } else {
            add_typical(rows[0].entrant, rows[1].entrant, "The top two");
        }
        for (const BattleSummary& battle : published_.closest)
            add(battle, &battle == published_.closest.data() ? "The closest battle" : "A close battle");
        for (const Standing& row : rows) {
            if (!has_battle_[row.entrant]) add(published_.histories[row.entrant].best);
        }
        for (const Standing& row : rows) add(published_.histories[row.entrant].best);
        for (const Standing& row : rows) add(published_.histories[row.entrant].worst);
        for (size_t stage = bracket.size(); is_knockout && stage-- > 0;) add_stage(stage, false);
        return std::move(chosen_);
    }

private:
    void add(const std::optional<BattleSummary>& battle, const std::string& headline = "") {
        if (!battle || ids_.contains(battle->id)) return;
        const Plan& plan = published_.plan();
        uint64_t bytes =
            bytes_per_page + bytes_per_round * static_cast<uint64_t>(plan.conditions.rules.rounds);
        for (const size_t entrant : battle->scheduled.lineup)
            bytes += plan.entrants[entrant].members.size() * battle->turns * bytes_per_tank_turn;
        if (bytes > left_) return;
        left_ -= bytes;
        ids_.insert(battle->id);
        for (const size_t entrant : battle->scheduled.lineup) has_battle_[entrant] = true;
        chosen_.push_back({*battle, headline});
    }

    const std::vector<BattleSummary>& meetings_of(size_t one, size_t other) const {
        static const std::vector<BattleSummary> none;
        const auto found = published_.meetings.find(pair_index(one, other));
        return found == published_.meetings.end() ? none : found->second;
    }

    /// The battle that is most like their match as a whole.
    void add_typical(size_t one, size_t other, const std::string& headline) {
        const std::vector<BattleSummary>& battles = meetings_of(one, other);
        if (battles.empty()) return;
        const double mean = published_.report().tally.between(one, other).shares.mean();
        add(std::ranges::min(battles, {},
                             [&](const BattleSummary& battle) {
                                 const double share = battle.share_for(one);
                                 return std::pair((share > 50) != (mean > 50), std::abs(share - mean));
                             }),
            headline);
    }

    void add_stage(size_t stage, bool on_index) {
        const Plan& plan = published_.plan();
        const std::vector<BracketMatch>& matches = published_.report().standings.bracket[stage];
        for (size_t number = 0; number < matches.size(); ++number) {
            const BracketMatch& match = matches[number];
            if (!match.second) continue;
            const std::string name = match_name(plan, stage, number);
            const std::vector<BattleSummary>& battles = meetings_of(match.first, *match.second);
            if (number > 0 || stage + 1 < stage_count(plan) || battles.size() == 1) {
                add_typical(match.first, *match.second, on_index && matches.size() <= 2 ? name : "");
                continue;
            }
            for (size_t index = 0; index < std::min(battles.size(), battles_of_a_final); ++index)
                add(battles[index], fmt::format("{}, battle {}", name, index + 1));
        }
    }

    const PublishedRun& published_;
    uint64_t left_;
    std::vector<bool> has_battle_;
    std::set<uint64_t> ids_;
    std::vector<ChosenBattle> chosen_;
};

void film_battle(ChosenBattle& battle, const BattleJob& job, const PlayOptions& options,
                 const std::stop_token& stop) {
    BattleViewer viewer;
    play_battle(job, options, &viewer, stop);
    battle.viewer = viewer.markup();
    battle.conditions = viewer.conditions();
}

}  // namespace

std::vector<ChosenBattle> choose_battles(const PublishedRun& published, uint64_t budget) {
    return BattleChooser(published, budget).choose();
}

void film_battles(std::vector<ChosenBattle>& battles, const Plan& plan, const Database& database,
                  uint64_t budget, PlayOptions options, const std::stop_token& stop) {
    if (!battles.empty() && !options.trusted) require_sandbox_support();
    options.limits = plan.conditions.limits;
    StoredBots bots(database, options);
    std::vector<BattleJob> jobs(battles.size());
    std::vector<std::string> problems(battles.size());
    const auto attempt = [&](size_t index, const std::function<void()>& work) {
        try {
            if (problems[index].empty()) work();
        } catch (const InputError& error) {
            problems[index] = error.what();
        } catch (const BattleNotRepeated&) {
            problems[index] =
                "it ends otherwise when played again, since a bot runs out of time or does not repeat itself";
        }
    };
    for (size_t index = 0; index < battles.size(); ++index)
        attempt(index,
                [&] { jobs[index] = stored_job(database, bots, battles[index].summary.id, options.limits); });
    for_each_in_parallel(battles.size(), options.jobs, stop, [&](size_t index, const std::stop_token& token) {
        attempt(index, [&] { film_battle(battles[index], jobs[index], options, token); });
    });

    std::map<std::string, std::vector<std::string>> ids_by_problem;
    for (size_t index = 0; index < battles.size(); ++index) {
        if (!problems[index].empty())
            ids_by_problem[problems[index]].push_back(std::to_string(battles[index].summary.id));
        const uint64_t bytes = bytes_per_page + battles[index].viewer.text.size();
        if (bytes > budget) battles[index].viewer = {};
        if (!battles[index].viewer.empty()) budget -= bytes;
    }
    for (const auto& [problem, ids] : ids_by_problem)
        log_warning(fmt::format("the site lacks {} ({}): {}", counted(ids.size(), "battle"),
                                shortened(joined(ids, ", "), 60), problem));
    std::erase_if(battles, [](const ChosenBattle& battle) { return battle.viewer.empty(); });
}

}  // namespace tankyard::arena
