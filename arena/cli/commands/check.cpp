#include <fmt/format.h>

#include "cli/flags/play_flags.hpp"
#include "cli/flags/rule_flags.hpp"
#include "cli/terminal/battle_report.hpp"
#include "cli/terminal/json_text.hpp"
#include "runner/admission.hpp"
#include "runner/examination.hpp"
#include "support/text.hpp"
#include "tournament/tune/parameter_range.hpp"

namespace tankyard::arena {
namespace {

constexpr const char* causes_of_drift =
    "no. The usual causes: a clock, std::random_device or srand(time(0)) (use random()); uninitialised\n"
    "             memory or a container ordered by address; play that depends on whether it is watched";

std::vector<std::string> compiler_warnings_of(const Entrant& entrant) {
    std::vector<std::string> warnings;
    for (const BotProgram& member : entrant.members)
        warnings.insert(warnings.end(), member.compiler_warnings.begin(), member.compiler_warnings.end());
    return warnings;
}

Json examination_json(const Entrant& entrant, const Examination& found) {
    Json parameters = Json::array();
    for (const DeclaredParameter& parameter : found.introduction.parameters) {
        const ParameterRange range(parameter.allowed);
        range.describe(parameters.emplace_back(Json{{"name", parameter.name},
                                                    {"default", parameter.default_value},
                                                    {"allowed", parameter.allowed},
                                                    {"value", range.value_json(parameter.default_value)}}));
    }
    std::vector<std::string> warnings = compiler_warnings_of(entrant);
    warnings.insert(warnings.end(), found.warnings.begin(), found.warnings.end());
    return {{"name", entrant.name},
            {"loads", true},
            {"abi_version", std::strtol(found.introduction.abi_version.c_str(), nullptr, 10)},
            {"content_hash", entrant.content_hash},
            {"droid", found.introduction.droid},
            {"parameters", parameters},
            {"microseconds_per_turn", found.seconds_per_turn * 1e6},
            {"peak_memory_bytes", found.peak_memory_bytes},
            {"faults", faults_json(found.faults)},
            {"warnings", warnings},
            {"repeats", found.repeats}};
}

std::string examination_text(const Entrant& entrant, const Examination& found, const Limits& limits) {
    std::string text =
        fmt::format("{}, over {} and {}\n", entrant.name, counted(static_cast<size_t>(found.rounds), "round"),
                    counted(found.turns, "turn"));
    const auto line = [&](std::string_view title, std::string_view value) {
        text += fmt::format("  {:<11}{}\n", title, value);
    };
    const std::string_view robot = entrant.members.front().code->robot_name();
    line("Loads", fmt::format("yes, {}{}",
                              robot.empty() ? "ABI version " + found.introduction.abi_version
                                            : "Robocode's " + std::string(robot),
                              found.introduction.droid ? ", as a droid" : ""));
    for (const DeclaredParameter& parameter : found.introduction.parameters) {
        line("Parameter",
             fmt::format("{}: {} (default {})", parameter.name, parameter.allowed, parameter.default_value));
    }
    line("Time", fmt::format("{:.1f} µs a turn, of {:g} ms allowed", found.seconds_per_turn * 1e6,
                             limits.turn_seconds * 1e3));
    line("Memory",
         fmt::format("{:.1f} MiB at most, of {} allowed",
                     static_cast<double>(found.peak_memory_bytes) / 0x1p20, limits.memory_bytes >> 20U));
    line("Repeats", found.repeats ? "yes"
                    : robot.empty()
                        ? causes_of_drift
                        : "no. The usual causes: threads, java.time, or play that depends on onPaint()");
    // Standard error has had them in full.
    for (const std::string& warning : compiler_warnings_of(entrant))
        line("Warning", warning.substr(0, warning.find('\n')));
    for (const std::string& warning : found.warnings) line("Warning", warning);
    line("Faults", found.faults.empty() ? "none" : std::to_string(found.faults.size()));
    return text + faults_text(found.faults);
}

class CheckCommand : public Command {
public:
    Help help() const override {
        return {"check",
                "Examine one bot: its parameters, faults, time and memory",
                {"tankyard check my_bot.cpp"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("BOT", "As for `tankyard battle`", bot_);
        arguments.option("--rules", "NAME", "classic (the default) or guided",
                         [&](const std::string& text) { rule_set_ = parse_rule_set(text); });
        arguments.flag("--json", "Print the findings as JSON", json_);
        declare_limit_flags(arguments, options_);
    }

    int run() override {
        const EntrantPtr entrant = admit_bots({bot_}, options_).front();
        const Examination found = examine_entrant(entrant, rule_set_, options_);
        json_ ? print_json(examination_json(*entrant, found))
              : print(examination_text(*entrant, found, options_.limits));
        return 0;
    }

private:
    std::string bot_;
    RuleSet rule_set_ = RuleSet::classic;
    PlayOptions options_;
    bool json_ = false;
};

const Registered<CheckCommand> check_command;

}  // namespace
}  // namespace tankyard::arena
