#include "runner/trial.hpp"

#include <algorithm>

#include "loading/entries/entries.hpp"
#include "runner/trusted/trusted_player.hpp"
#include "runtime/native/plugin_image.hpp"
#include "runtime/sandbox/kernel_support.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

PlayOptions trial_options(const PlayOptions& options) {
    PlayOptions trial;
    trial.trusted = options.trusted;
    trial.limits = options.limits;
    trial.batch = 1;
    return trial;
}

std::string list_parameters(const std::vector<DeclaredParameter>& parameters) {
    if (parameters.empty()) return "it takes none";
    std::string list = "it takes:";
    for (const DeclaredParameter& parameter : parameters) {
        list +=
            "\n  " + parameter.name + ": " + parameter.allowed + " (default " + parameter.default_value + ')';
    }
    return list;
}

}  // namespace

LoadTrial try_loading(const BotProgram& program, const PlayOptions& options, const std::stop_token& stop) {
    if (!options.trusted) require_sandbox_support();
    const PluginImage* plugin = plugin_of(program);
    if (!options.trusted && plugin && !plugin->sanitizer_library().empty()) {
        return {{}, "it was built with AddressSanitizer, which cannot run in the sandbox; add --trusted"};
    }
    PlayOptions trial = trial_options(options);
    trial.show_output = true;
    // With an opponent, as a bot may count on having one.
    const auto entrant = std::make_shared<Entrant>(Entrant{program.name, "", "", {program}});
    BattleDriver driver(trial, stop);
    DrivenBattle& battle = driver.add({0, {}, 0, {entrant, sparring_job(entrant, 1).entrants.back()}});
    while (battle.step != DrivenBattle::Step::answered) {
        driver.call(battle);
        driver.hand_off();
    }
    BattleProtocol& protocol = *battle.protocol;

    LoadTrial result{protocol.introduction(0), std::nullopt};
    if (const auto& failure = protocol.failure(0)) {
        std::string text =
            failure->cause == FaultCause::exception ? "" : std::string(name_of(failure->cause)) + ": ";
        text += failure->detail;
        for (const ConsoleLine& line : protocol.take_lines()) text += '\n' + line.text;
        result.failure = printable_lines(shortened(text, 8000));
    }
    return result;
}

std::optional<std::string> problem_with_parameters(const BotProgram& program,
                                                   const Introduction& introduction) {
    const std::vector<DeclaredParameter>& declared = introduction.parameters;
    for (const auto& [key, value] : program.parameters) {
        const auto found = std::ranges::find(declared, key, &DeclaredParameter::name);
        if (found == declared.end()) {
            return program.name + " has no parameter " + in_quotes(key) + "; " + list_parameters(declared);
        }
        if (found->refused) {
            return program.name + ": " + found->name + " must be " + found->allowed + ", not " +
                   in_quotes(value);
        }
    }
    return std::nullopt;
}

BattleJob sparring_job(EntrantPtr entrant, int rounds) {
    static const EntrantPtr partner = sample_entrant("hunter");
    BattleJob job{0, {}, 1, {std::move(entrant), partner}};
    job.rules.rounds = rounds;
    if (problem_with(job.rules, programs_of(job).size())) job.rules.field = {max_field_side, max_field_side};
    return job;
}

std::optional<std::string> try_qualifying(const EntrantPtr& entrant, const PlayOptions& options,
                                          const std::stop_token& stop) {
    const BattleJob job = sparring_job(entrant, BattleProtocol::max_faults);
    require_playable(job);
    const PlayOptions trial = trial_options(options);
    const Outcome outcome =
        options.trusted ? TrustedPlayer().play(job, trial, stop) : play_apart(job, trial, nullptr, stop);
    std::vector<Fault> overruns = outcome.result.sides.front().faults;
    std::erase_if(overruns, [](const Fault& fault) {
        return fault.cause != FaultCause::time && fault.cause != FaultCause::blocked;
    });
    if (overruns.size() < BattleProtocol::max_faults) return std::nullopt;
    return "it ran out of time three times in its qualifying battle: it " + overruns.front().detail;
}

}  // namespace tankyard::arena
