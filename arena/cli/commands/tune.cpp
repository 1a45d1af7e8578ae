#include <fmt/format.h>

#include "cli/flags/opposition_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/running_status.hpp"
#include "runner/admission.hpp"
#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "tournament/marking/mark_sheet.hpp"
#include "tournament/tune/tuning.hpp"

namespace tankyard::arena {
namespace {

std::string progress_note(const TunableBot& bot, const TuningProgress& progress) {
    if (progress.gain) return progress.gain->ci ? "testing: " + difference_text(*progress.gain) : "testing";
    std::string note = "best";
    for (size_t i = 0; i < progress.values.size(); ++i)
        note += (i == 0 ? " " : ",") + bot.parameters()[i].name() + '=' + progress.values[i];
    return printable(note);
}

class TuneCommand : public Command {
public:
    Help help() const override {
        return {"tune",
                "Find better values for a bot's parameters",
                {"tankyard tune my_bot.cpp --against walls spin_bot",
                 "tankyard tune my_bot.cpp --against rivals/ --parameters power,range --battles 5000 --db "
                 "tune.db"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("BOT", "The bot; any values given as BOT:key=value are the start", bot_);
        arguments.repeated("--parameters", "A,B", "Those to vary (default: all but text)",
                           [this](const std::string& text) {
                               for (const std::string& name : split(text, ','))
                                   names_.emplace_back(trimmed(name));
                           });
        arguments.option(
            "--battles", "N", "The whole budget, the final test included (default 2000)",
            [this](const std::string& text) { budget_ = parse_unsigned(text, 1, 1'000'000, "--battles"); });
        arguments.flag("--json", "Print the result as JSON", json_);
        opposition_.declare(arguments);
    }

    int run() override {
        const Interrupt interrupt;
        const std::stop_token stop = interrupt.token();
        const TunableBot bot(bot_, admit_bots({bot_}, opposition_.play(), stop).front(), names_,
                             opposition_.play(), stop);
        const Opposition opposition = opposition_.resolve(Purpose::tune, stop);
        const Measure& measure = opposition_.measure_for(opposition);
        const size_t matchups = opposition.challenge().matchups.size();
        if (const uint64_t least = least_tuning_battles(matchups); budget_ < least) {
            throw InputError(
                fmt::format("--battles must be at least {} with {}; a useful search takes hundreds", least,
                            counted(opposition.opponents().size(), "opponent")));
        }
        BattleCache cache(opposition_.database(), opposition.conditions());
        const Tuning tuning = play(bot, opposition, measure, cache, stop);
        print(json_ ? tuning_json(bot, tuning) : tuning_text(bot, tuning));
        opposition_.log_ending(cache, tuning.was_interrupted());
        return tuning.was_interrupted() ? 130 : 0;
    }

private:
    Tuning play(const TunableBot& bot, const Opposition& opposition, const Measure& measure,
                BattleCache& cache, const std::stop_token& stop) const {
        RunningStatus status(budget_);
        const auto on_battle = [&](const TuningProgress& progress) {
            status.count_battle(cache.found(), progress_note(bot, progress));
        };
        return tune_bot(bot, opposition, measure, budget_, cache, on_battle, stop);
    }

    std::string bot_;
    std::vector<std::string> names_;
    uint64_t budget_ = 2000;
    OppositionFlags opposition_;
    bool json_ = false;
};

const Registered<TuneCommand> tune_command;

}  // namespace
}  // namespace tankyard::arena
