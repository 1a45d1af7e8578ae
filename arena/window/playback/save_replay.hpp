#pragma once

#include <filesystem>
#include <stop_token>

#include "window/playback/live_recording.hpp"

namespace tankyard::arena::window {

/// Writes a recording as a replay file, with any debug output. A live battle is first played to its end,
/// unless a person is driving. Gives whether the file holds the whole battle. InputError, with the file
/// untouched, if the battle is too long for the window to hold.
bool save_replay(const std::shared_ptr<const Recording>& recording, const std::filesystem::path& file,
                 const std::stop_token& stop);

}  // namespace tankyard::arena::window
