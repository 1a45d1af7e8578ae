// What the commands ask of the window. cli/terminal/watch.hpp gives the contracts.
//
// The window is a module, so that only the commands that show something load graphics and audio. It uses the
// rest of the arena from the program that loads it.
#pragma once

#include "core/replay/playback.hpp"
#include "runner/job/file_recorder.hpp"
#include "tournament/tournament.hpp"

namespace tankyard::arena::window {

struct Entrances {
    std::optional<std::string> (*problem_with_display)();
    BattleResult (*show_battle)(const BattleJob& job, const PlayOptions& options, const RecordOptions& record,
                                std::optional<Moment> start);
    void (*show_replay)(const std::shared_ptr<const Recording>& recording, std::optional<Moment> start);
    std::shared_ptr<Tournament> (*show_tournament)(const TournamentSetup& setup, bool as_show,
                                                   bool recall_setup, const std::stop_token& stop);
    void (*show_file)(const std::filesystem::path& file);
    void (*export_picture)(const std::shared_ptr<const Recording>& recording, Moment moment,
                           const std::filesystem::path& file);
};

extern "C" const Entrances tankyard_window;

}  // namespace tankyard::arena::window
