// Plays a mission's challenge, and says how it went in a student's words.
#pragma once

#include "cli/terminal/json_text.hpp"
#include "loading/missions/mission.hpp"
#include "tournament/marking/mark_sheet.hpp"

namespace tankyard::arena {

struct MissionCheck {
    bool passed = false;
    /// What was measured, with the bot's faults, slips and first lines of log.
    std::string text{};
    /// As `challenge --json` gives them.
    Json marks{};
    /// Of the first goal that was missed, or else of the first goal.
    std::string worst_goal{};
    BattleJob worst_battle{};
    int worst_round = 1;
};

/// InputError if the bot does not compile or load.
MissionCheck check_mission(const Mission& mission, const std::filesystem::path& bot,
                           const PlayOptions& options, const std::stop_token& stop);

}  // namespace tankyard::arena
