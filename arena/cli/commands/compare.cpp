#include <atomic>

#include "cli/flags/play_flags.hpp"
#include "cli/flags/report_flags.hpp"
#include "cli/flags/rule_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/progress_bar.hpp"
#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "system/files.hpp"
#include "system/log.hpp"
#include "tournament/compare/comparison.hpp"

namespace tankyard::arena {
namespace {

/// Battles of each version, over all opponents, unless --battles says otherwise.
constexpr size_t usual_most_trials = 2000;

class CompareCommand : public Command {
public:
    Help help() const override {
        return {"compare",
                "Say whether a new version of a bot is better than the old",
                {"tankyard compare new/my_bot.cpp old/my_bot.cpp --against walls spin_bot",
                 "tankyard compare my_bot.cpp:power=2 my_bot.cpp:power=3"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("NEW", "The bot after the change", new_bot_);
        arguments.positional("OLD", "The bot before it", old_bot_);
        arguments.list("--against", "BOT|DIR", "The opponents (default: the samples)", against_);
        arguments.option("--battles", "N",
                         "The most for each version and opponent (default: 2000 over all opponents)",
                         [this](const std::string& text) {
                             most_battles_ = parse_int(text, 1, max_battles_per_pairing, "--battles");
                         });
        arguments.option(
            "--margin", "POINTS", "Stop, undecided, once any difference is less than this (default 0.5)",
            [this](const std::string& text) { setup_.margin = parse_real(text, 0, 50, "--margin"); });
        arguments.flag("--json", "Print the verdict as JSON", json_);
        rules_.declare(arguments, "35");
        declare_play_flags(arguments, setup_.play);
        declare_parallel_flags(arguments, setup_.play);
    }

    int run() override {
        const Interrupt interrupt;
        enter_bots(interrupt.token());
        const size_t opponents = setup_.opponents.size();
        setup_.most_battles =
            most_battles_.value_or(static_cast<int>((usual_most_trials + opponents - 1) / opponents));
        setup_.seed = rules_.seed();
        const Comparison comparison = play(interrupt.token());
        print(json_ ? comparison_json(setup_, comparison) : comparison_text(setup_, comparison));
        return 0;
    }

private:
    void enter_bots(const std::stop_token& stop) {
        const RulesAndBots chosen = rules_.resolve({}, against_);
        setup_.rules = chosen.rules;
        const std::vector<EntrantPtr> versions = admit_bots({new_bot_, old_bot_}, setup_.play, stop);
        setup_.new_bot = versions[0];
        setup_.old_bot = versions[1];
        if (versions[0]->content_hash == versions[1]->content_hash) {
            log_warning("NEW and OLD are the same build with the same parameters");
        }
        Roster roster = admit_entries(chosen.bots, setup_.play, stop);
        log_rejections(roster.rejected);
        if (roster.entrants.empty())
            throw InputError("there is no opponent that can play; name one with --against");
        setup_.opponents = std::move(roster.entrants);
        setup_.rejected = std::move(roster.rejected);
    }

    Comparison play(const std::stop_token& stop) const {
        const uint64_t most = 2 * setup_.opponents.size() * static_cast<uint64_t>(setup_.most_battles);
        std::atomic<uint64_t> played = 0;
        const ProgressBar bar([&] { return TournamentProgress{played, most, played}; });
        return compare_bots(setup_, [&] { ++played; }, stop);
    }

    std::string new_bot_;
    std::string old_bot_;
    std::vector<std::string> against_;
    std::optional<int> most_battles_;
    RuleFlags rules_;
    ComparisonSetup setup_;
    bool json_ = false;
};

const Registered<CompareCommand> compare_command;

}  // namespace
}  // namespace tankyard::arena
