// What is laid over the field to say what is going on.
#pragma once

#include "window/playback/player.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

/// Takes its room off the top of `area`. `detail`, which may have many lines, scrolls if it is long.
void notice(Box& area, Colour colour, const std::string& headline, const std::string& detail = {});

/// This round's faults, and trouble with the recording. A fault's details are for the bot's author.
void battle_notices(Box& area, const Player& player, bool with_details = true);

/// Who won the round or the battle, once it has ended.
void outcome_banner(Box area, const Player& player);

}  // namespace tankyard::arena::window
