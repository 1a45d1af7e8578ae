#include "tournament/publish/chosen_battles.hpp"

#include <algorithm>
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
constexpr uint64_t bytes_per_page = 5000;

class BattleChooser {
public:
    BattleChooser(const PublishedRun& published, uint64_t budget)
        : published_(published), left_(budget), has_battle_(published.histories.size()) {}

    std::vector<ChosenBattle> choose_all() && {
        const std::vector<Standing>& rows = published_.report().standings.rows;
        const size_t stages = published_.report().standings.bracket.size();
        const bool is_knockout = published_.plan().format().eliminates;
        if (is_knockout) {
            for (size_t back = 1; back <= std::min<size_t>(2, stages); ++back) add_stage(stages - back, true);
        } else {
            add_match(rows[0].entrant, rows[1].entrant, "The top two");
        }
        for (const BattleSummary& battle : published_.closest)
            add(battle, &battle == published_.closest.data() ? "The closest battle" : "A close battle");
        for (const Standing& row : rows) {
            if (!has_battle_[row.entrant]) add(published_.histories[row.entrant].best);
        }
        for (const Standing& row : rows) add(published_.histories[row.entrant].best);
        add_worst();
        for (size_t stage = stages; is_knockout && stage-- > 0;) add_stage(stage, false);
        for (size_t index = 0, begun = chosen_.size(); index < begun; ++index) {
            const std::vector<size_t> lineup = chosen_[index].summary.scheduled.lineup;
            add_match(lineup[0], lineup[1], "");
        }
        return std::move(chosen_);
    }

    std::vector<ChosenBattle> choose_worst() && {
        add_worst();
        return std::move(chosen_);
    }

private:
    void add(const std::optional<BattleSummary>& battle, const std::string& headline = "",
             bool stands_for_match = false) {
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
        chosen_.push_back({*battle, headline, stands_for_match});
    }

    void add_worst() {
        for (const Standing& row : published_.report().standings.rows)
            add(published_.histories[row.entrant].worst);
    }

    void add_match(size_t one, size_t other, const std::string& headline) {
        for (const BattleSummary& battle : published_.meetings_of(one, other)) add(battle, headline, true);
    }

    void add_stage(size_t stage, bool on_index) {
        const std::vector<BracketMatch>& matches = published_.report().standings.bracket[stage];
        for (size_t number = 0; number < matches.size(); ++number) {
            const bool has_headline = on_index && matches.size() <= 2;
            if (const BracketMatch& match = matches[number]; match.second)
                add_match(match.first, *match.second,
                          has_headline ? match_name(published_.plan(), stage, number) : "");
        }
    }

    const PublishedRun& published_;
    uint64_t left_;
    std::vector<bool> has_battle_;
    std::set<uint64_t> ids_;
    std::vector<ChosenBattle> chosen_;
};

/// Calls each side and tank by its public name.
class PublicViewer : public BattleViewer {
public:
    PublicViewer(const Plan& public_plan, const BattleSummary& battle) {
        for (const size_t number : battle.scheduled.lineup) {
            const StoredEntrant& entrant = public_plan.entrants[number];
            names_.side_names.push_back(entrant.name);
            names_.tank_names.insert(names_.tank_names.end(), entrant.members.begin(), entrant.members.end());
        }
    }

    void on_start(const BattleSetup& setup, const Lineup& /*lineup*/) override {
        if (setup.seats.size() != names_.tank_names.size())
            throw InputError("its tanks are not its entrants'");
        BattleViewer::on_start(setup, names_);
    }

    void on_fault(const Battle& battle, size_t seat, const Fault* fault) override {
        if (!fault) return BattleViewer::on_fault(battle, seat, nullptr);
        const Fault shown{names_.tank_names[seat], fault->round, fault->turn, fault->cause, ""};
        BattleViewer::on_fault(battle, seat, &shown);
    }

private:
    Lineup names_;
};

void film_battle(ChosenBattle& battle, const Plan& public_plan, const BattleJob& job,
                 const PlayOptions& options, const std::stop_token& stop) {
    PublicViewer viewer(public_plan, battle.summary);
    play_battle(job, options, &viewer, stop);
    battle.viewer = viewer.markup();
    battle.conditions = viewer.conditions();
}

}  // namespace

std::vector<ChosenBattle> choose_battles(const PublishedRun& published, uint64_t budget) {
    return BattleChooser(published, budget).choose_all();
}

std::vector<ChosenBattle> choose_worst_battles(const PublishedRun& published, uint64_t budget) {
    return BattleChooser(published, budget).choose_worst();
}

void film_battles(std::vector<ChosenBattle>& battles, const PublishedRun& published, const Database& database,
                  uint64_t budget, PlayOptions options, const std::stop_token& stop) {
    const Plan& plan = published.private_plan();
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
        attempt(index, [&] { film_battle(battles[index], published.plan(), jobs[index], options, token); });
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
