#include "cli/flags/opposition_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/json_text.hpp"
#include "cli/terminal/running_status.hpp"
#include "support/numbers.hpp"
#include "system/log.hpp"
#include "tournament/compare/comparison_report.hpp"
#include "tournament/marking/mark_sheet.hpp"
#include "tournament/marking/versions.hpp"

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
                 "tankyard compare my_bot.cpp:power=2 my_bot.cpp:power=3 --db power.db",
                 "tankyard compare my_bot.cpp @3 --challenge testbed.toml --by survival --db history.db"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("NEW", "The bot after the change", new_bot_);
        arguments.positional("OLD", "The bot before it", old_bot_);
        arguments.option("--battles", "N",
                         "The most for each version and opponent (default: 2000 over all opponents)",
                         [this](const std::string& text) {
                             most_battles_ = parse_unsigned(text, 1, max_battles_per_pairing, "--battles");
                         });
        arguments.option(
            "--margin", "POINTS", "Stop, undecided, once any difference is less than this (default 0.5)",
            [this](const std::string& text) { setup_.test.margin = parse_real(text, 0, 50, "--margin"); });
        arguments.flag("--json", "Print the verdict as JSON", json_);
        opposition_.declare(arguments);
    }

    int run() override {
        const Interrupt interrupt;
        enter_bots(interrupt.token());
        BattleCache cache(opposition_.database(), setup_.opposition.conditions());
        const Comparison comparison = play(cache, interrupt.token());
        json_ ? print_json(comparison_json(setup_, comparison)) : print(comparison_text(setup_, comparison));
        const bool interrupted = comparison.was_interrupted();
        opposition_.log_ending(cache, interrupted);
        return interrupted ? 130 : 0;
    }

private:
    void enter_bots(const std::stop_token& stop) {
        const std::vector<EntrantPtr> versions =
            admit_bots_or_versions({new_bot_, old_bot_}, opposition_.database(), opposition_.play(), stop);
        setup_.new_bot = versions[0];
        setup_.old_bot = versions[1];
        if (versions[0]->content_hash == versions[1]->content_hash) {
            log_warning("NEW and OLD are the same build with the same parameters");
        }
        setup_.opposition = opposition_.resolve(Purpose::compare, stop);
        setup_.measure = &opposition_.measure_for(setup_.opposition);
        setup_.test.is_percent = setup_.measure->is_percent;
        const size_t matchups = setup_.opposition.challenge().matchups.size();
        setup_.test.most_pairs =
            most_battles_.value_or(std::max<size_t>(2, (usual_most_trials + matchups - 1) / matchups));
    }

    Comparison play(BattleCache& cache, const std::stop_token& stop) const {
        RunningStatus status(2 * setup_.opposition.challenge().matchups.size() * setup_.test.most_pairs);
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
    std::optional<uint64_t> most_battles_;
    OppositionFlags opposition_;
    ComparisonSetup setup_;
    bool json_ = false;
};

const Registered<CompareCommand> compare_command;

}  // namespace
}  // namespace tankyard::arena
