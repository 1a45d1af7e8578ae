#include "cli/terminal/mission_check.hpp"

#include <fmt/format.h>

#include "core/notes/slips.hpp"
#include "core/protocol/bot_output.hpp"
#include "support/errors.hpp"
#include "support/table.hpp"
#include "support/text.hpp"
#include "tournament/marking/challenge_loading.hpp"

namespace tankyard::arena {
namespace {

/// Follows the student's tank alone, since a mission's opponents are odd on purpose.
class Coach final : public BattleObserver {
public:
    Coach(size_t side, int round) : side_(side), round_(round) {}

    std::string remarks() const {
        std::string text;
        if (!log_.empty()) text = fmt::format("\nIn round {} it logged:\n{}\n", round_, joined(log_, "\n"));
        for (const std::string& note : slips_.notes()) text += "\nYour bot " + note + ".\n";
        return text;
    }

private:
    uint32_t wants() const override { return Slips::wants; }

    void on_start(const BattleSetup& setup, const Lineup& /*lineup*/) override {
        while (setup.seats[seat_].side != side_) ++seat_;
    }

    void on_output(const Battle& battle, size_t seat, detail::Records records) override {
        constexpr size_t most_lines = 10;
        constexpr size_t longest_line = 200;
        if (seat != seat_) return;
        slips_.see_output(records);
        for (const TankyardRecord& record : records) {
            if (record.kind != TANKYARD_OUTPUT_LOG || battle.round_number() != round_) continue;
            for (const std::string& line : lines_logged(record)) {
                if (log_.size() == most_lines) log_.emplace_back("  ... The window has the rest.");
                if (log_.size() >= most_lines) return;
                log_.push_back(fmt::format("  turn {}: {}", battle.round().turn(),
                                           printable(shortened(line, longest_line))));
            }
        }
    }

    void on_orders(const Battle& /*battle*/, size_t seat, TankyardOrders& orders) override {
        if (seat == seat_) slips_.see_orders(orders);
    }
    void on_step(const Battle& battle) override { slips_.see_step(battle.round(), seat_); }

    size_t side_;
    int round_;
    size_t seat_ = 0;
    Slips slips_;
    std::vector<std::string> log_;
};

/// "wall hits a round: 0.5"
std::string measured_text(const Measure& measure, double value) {
    static const std::map<std::string, std::string> plain_names{{"hit_rate", "shots that hit"},
                                                                {"share", "share of the points"},
                                                                {"survival", "rounds won"},
                                                                {"turns_alive", "turns"},
                                                                {"rams", "bumps"},
                                                                {"ram_kill", "bonus for kills by ramming"}};
    std::string name = plain_names.contains(measure.name) ? plain_names.at(measure.name) : measure.name;
    std::ranges::replace(name, '_', ' ');
    return fmt::format("{}{}: {:g}{}", name, measure.is_percent ? "" : " a round",
                       std::round(value * 100) / 100, measure.is_percent ? "%" : "");
}

std::string goals_text(const Challenge& challenge, const CandidateMarks& marks) {
    constexpr Table::Align left = Table::Align::left;
    Table table({{"", left}, {"Goal", left}, {"Measured", left}, {"Needs", left}});
    std::string faults;
    for (size_t number = 0; number < marks.goals.size(); ++number) {
        const Goal& goal = challenge.goals[number];
        const GoalMark& mark = marks.goals[number];
        table.add_row({mark.is_missed() ? "MISSED" : "ok", goal.name,
                       measured_text(*goal.measure, mark.value.value), mark_text(goal)});
        if (faults.empty() || mark.is_spoilt_by_fault) faults = fault_remarks(mark);
    }
    return table.text() + (faults.empty() ? "" : '\n' + faults + '\n');
}

}  // namespace

MissionCheck check_mission(const Mission& mission, const std::filesystem::path& bot,
                           const PlayOptions& options, const std::stop_token& stop) {
    Admitted student{admit_bots({std::filesystem::absolute(bot).string()}, options, stop), {}};
    const ChallengeRun run =
        make_challenge_run(load_challenge(mission.challenge, {}, options, stop), std::move(student));
    MarkSheet sheet{run, play_challenge(run, {}, stop)};
    if (stop.stop_requested()) throw Stopped();
    MarkedCandidate& candidate = sheet.candidates.at(0);
    find_worst_rounds(run.opposition, candidate, stop);

    const Challenge& challenge = run.opposition.challenge();
    const CandidateMarks& marks = candidate.marks.value();
    const auto missed = std::ranges::find_if(marks.goals, &GoalMark::is_missed);
    const size_t goal = missed == marks.goals.end() ? 0 : static_cast<size_t>(missed - marks.goals.begin());
    const WorstBattle& worst = marks.goals[goal].worst;
    MissionCheck check{.passed = marks.passed,
                       .text = fmt::format("Mission {}: {}\n\n{}", mission.number, mission.title,
                                           goals_text(challenge, marks)),
                       .marks = marks_json(sheet),
                       .worst_goal = challenge.goals[goal].name,
                       .worst_battle = worst_job(run.opposition, candidate.entrant, worst),
                       .worst_round = std::max(worst.round, 1)};
    if (!check.passed) {
        Coach coach(challenge.battle(worst.matchup, worst.repeat).candidate_side, check.worst_round);
        play_battle(check.worst_battle, options, &coach, stop);
        check.text += coach.remarks();
    }
    if (const auto header = barred_header_in(mission, bot)) {
        check.passed = false;
        check.text += fmt::format("\nThis mission is worked out by hand: take out #include <{}>.\n", *header);
    }
    return check;
}

}  // namespace tankyard::arena
