#include "cli/flags/opposition_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/json_text.hpp"
#include "cli/terminal/running_status.hpp"
#include "runner/admission.hpp"
#include "support/numbers.hpp"
#include "system/log.hpp"
#include "tournament/compare/comparison_report.hpp"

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
                 "tankyard compare my_bot.cpp:power=2 my_bot.cpp:power=3 --db power.db"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("NEW", "The bot after the change", new_bot_);
        arguments.positional("OLD", "The bot before it", old_bot_);
        arguments.option("--battles", "N",
                         "The most for each version and opponent (default: 2000 over all opponents)",
                         [this](const std::string& text) {
                             setup_.most_battles = parse_int(text, 1, max_battles_per_pairing, "--battles");
                             setup_.stopping = Stopping::sequential_or_budget;
                         });
        arguments.option(
            "--margin", "POINTS", "Stop, undecided, once any difference is less than this (default 0.5)",
            [this](const std::string& text) { setup_.margin = parse_real(text, 0, 50, "--margin"); });
        arguments.flag("--json", "Print the verdict as JSON", json_);
        opposition_.declare(arguments);
    }

    int run() override {
        const Interrupt interrupt;
        enter_bots(interrupt.token());
        BattleCache cache = setup_.opposition.open_cache(opposition_.database(), Purpose::compare);
        const Comparison comparison = play(cache, interrupt.token());
        json_ ? print_json(comparison_json(setup_, comparison)) : print(comparison_text(setup_, comparison));
        const bool interrupted = comparison.ending == Comparison::Ending::interrupted;
        opposition_.log_ending(cache, interrupted);
        return interrupted ? 130 : 0;
    }

private:
    void enter_bots(const std::stop_token& stop) {
        const std::vector<EntrantPtr> versions = admit_bots({new_bot_, old_bot_}, opposition_.play(), stop);
        setup_.new_bot = versions[0];
        setup_.old_bot = versions[1];
        if (versions[0]->content_hash == versions[1]->content_hash) {
            log_warning("NEW and OLD are the same build with the same parameters");
        }
        setup_.opposition = opposition_.resolve(Purpose::compare, stop);
        const size_t opponents = setup_.opposition.opponents.size();
        if (setup_.stopping == Stopping::sequential)
            setup_.most_battles = static_cast<int>((usual_most_trials + opponents - 1) / opponents);
    }

    Comparison play(BattleCache& cache, const std::stop_token& stop) const {
        RunningStatus status(2 * setup_.opposition.opponents.size() *
                             static_cast<uint64_t>(setup_.most_battles));
        const auto on_battle = [&](const Estimate& so_far) {
            status.count_battle(cache.found(), so_far.ci ? "so far " + difference_text(so_far) : "");
        };
        try {
            return compare_bots(setup_, cache, on_battle, stop);
        } catch (const Stopped&) {
            log_info("Interrupted before both versions had met every opponent, so there is no estimate yet");
            opposition_.log_ending(cache, true);
            throw;
        }
    }

    std::string new_bot_;
    std::string old_bot_;
    OppositionFlags opposition_;
    ComparisonSetup setup_;
    bool json_ = false;
};

const Registered<CompareCommand> compare_command;

}  // namespace
}  // namespace tankyard::arena
