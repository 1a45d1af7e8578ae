#include "runner/job/battle_job.hpp"

#include "core/protocol/battle_protocol.hpp"
#include "runner/job/log_files.hpp"
#include "support/errors.hpp"

namespace tankyard::arena {
namespace {

BattleSetup setup_of(const BattleJob& job) {
    BattleSetup setup{job.rules, job.seed, {}};
    for (size_t side = 0; side < job.entrants.size(); ++side)
        setup.seats.insert(setup.seats.end(), job.entrants[side]->members.size(), SeatSetup{.side = side});
    return setup;
}

}  // namespace

void require_playable(const BattleJob& job) {
    if (const auto problem = problem_with(setup_of(job))) throw InputError(*problem);
}

std::vector<const BotProgram*> programs_of(const BattleJob& job) {
    std::vector<const BotProgram*> programs;
    for (const EntrantPtr& entrant : job.entrants) {
        for (const BotProgram& program : entrant->members) programs.push_back(&program);
    }
    return programs;
}

BattleProtocol protocol_for(const BattleJob& job, const PlayOptions& options, BattleObserver* observer) {
    Lineup lineup;
    std::vector<BotInputs> inputs;
    for (const EntrantPtr& entrant : job.entrants) {
        lineup.side_names.push_back(entrant->name);
        for (const BotProgram& program : entrant->members) {
            lineup.tank_names.push_back(program.name);
            inputs.push_back({program.parameters, program.data_folder.native(), program.files,
                              program.code ? program.code->robot_name() : std::string_view(),
                              program.code && program.code->needs_robot_names()});
        }
    }
    OutputOptions output{options.show_output, options.keep_data || !options.save_data.empty(),
                         options.limits.memory_bytes};
    output.show_notes = options.show_notes;
    if (!options.log_folder.empty())
        output.on_log = std::bind_front(&LogFiles::write, std::make_shared<LogFiles>(job, options));
    return {setup_of(job), std::move(lineup), std::move(inputs), output, observer};
}

}  // namespace tankyard::arena
