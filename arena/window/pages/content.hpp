// What the window can be asked to show.
#pragma once

#include <variant>

#include "window/playback/tournament_source.hpp"

namespace tankyard::arena::window {

struct BattleContent {
    LiveBattleSetup setup;
    /// For the title bar.
    std::string note{};
    /// To be said over the field as it starts.
    std::string advice{};
};

struct ReplayContent {
    std::shared_ptr<const Recording> recording;
    std::optional<Moment> paused_at{};
};

/// One that is yet to be played, from BackgroundTournament::prepare().
struct TournamentContent {
    std::shared_ptr<Tournament> tournament;
    bool as_show = false;
};

/// The last is a results database.
using Content =
    std::variant<BattleContent, ReplayContent, TournamentContent, std::shared_ptr<TournamentSource>>;

/// A replay, a results database, or a battle file with its bots admitted. InputError for anything else.
Content open_file(const std::filesystem::path& file, const PlayOptions& options, const std::stop_token& stop);

}  // namespace tankyard::arena::window
