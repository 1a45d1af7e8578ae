// The commands' way to the window, which a build may leave out.
#pragma once

#include "core/replay/playback.hpp"
#include "runner/job/file_recorder.hpp"
#include "runner/play.hpp"
#include "tournament/tournament.hpp"

namespace tankyard::arena {

/// Whether this build has the window, and there is a display that can show it.
bool can_watch();

/// InputError, with the reason, unless can_watch(). Call it before long work.
void require_window();

/// Plays a battle in the window, opening paused at `start` if there is one. When that closes, the rest is
/// played without it. If the battle was restarted there, the result and the recording are those of its last
/// run.
BattleResult watch_battle(const BattleJob& job, const PlayOptions& options, const RecordOptions& record,
                          std::optional<Moment> start);

/// Runs a tournament in the window until that closes, or until `stop`. Gives it with all that had finished,
/// or the last one that was started from the window. With `recall_setup`, the set-up page starts from the
/// last set-up that was made there, and not from this one.
std::shared_ptr<Tournament> watch_tournament(const TournamentSetup& setup, bool as_show, bool recall_setup,
                                             const std::stop_token& stop);

/// Opens a replay, a results database or a battle file until the window closes. InputError for any other
/// file.
void watch_file(const std::filesystem::path& file);

/// Shows a replay until the window closes: playing from its start, or paused at `start`.
void watch_replay(const std::shared_ptr<const Recording>& recording, std::optional<Moment> start);

/// Draws one turn as a PNG, with no display. InputError if the replay has no such turn.
void export_picture(const std::shared_ptr<const Recording>& recording, Moment moment,
                    const std::filesystem::path& file);

}  // namespace tankyard::arena
