// What the commands ask of the window. cli/terminal/watch.hpp gives the contracts.
#pragma once

#include "core/replay/playback.hpp"
#include "runner/job/file_recorder.hpp"
#include "tournament/tournament.hpp"
#include "window/backend/display_check.hpp"

namespace tankyard::arena::window {

BattleResult show_battle(const BattleJob& job, const PlayOptions& options, const RecordOptions& record,
                         std::optional<Moment> start);
void show_replay(const std::shared_ptr<const Recording>& recording, std::optional<Moment> start);
std::shared_ptr<Tournament> show_tournament(const TournamentSetup& setup, bool as_show, bool recall_setup,
                                            const std::stop_token& stop);
void show_file(const std::filesystem::path& file);
void export_picture(const std::shared_ptr<const Recording>& recording, Moment moment,
                    const std::filesystem::path& file);

}  // namespace tankyard::arena::window
