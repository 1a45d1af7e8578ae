// The panels about a battle as a whole.
#pragma once

#include "window/field/viewpoint.hpp"
#include "window/playback/player.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

/// By side, this round's points included.
std::vector<double> running_scores(const Player& player);

/// The height that shows every tank without scrolling, if that is within `most`. Ten always fit. Rows are
/// `roomy` anyway when there are few.
double score_panel_height(const Player& player, double most, bool roomy = false);

/// Each tank's energy, gun heat and score; in a melee, best first. A click selects one.
void score_panel(Box box, const Player& player, Viewpoint& viewpoint);

/// Deaths, faults and winners, latest first, over the battle's rules.
void news_panel(Box box, const Player& player);

/// "walls vs spin_bot", or "Melee of 10".
std::string title_of(const std::vector<std::string>& side_names);

/// "classic rules · 800 × 600 · 35 rounds"
std::string summary_of(const BattleRules& rules);

}  // namespace tankyard::arena::window
