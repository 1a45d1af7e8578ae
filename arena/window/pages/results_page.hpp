#pragma once

#include "window/playback/tournament_source.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

/// A tournament's leaders, its whole table and its pairings.
class ResultsPage {
public:
    explicit ResultsPage(bool shows_rejections) : shows_rejections_(shows_rejections) {}

    /// Gives the pairing that was clicked, or null.
    const PairingResult* frame(Box page, const TournamentSnapshot& state, const Plan& plan);

    /// Lists this entrant's pairings.
    void choose(size_t entrant);

private:
    const PairingResult* pairings_panel(Box box, const TournamentSnapshot& state, const Plan& plan);

    bool shows_rejections_;
    std::optional<size_t> chosen_;
    /// 0 for the cross table or the bracket, where the format has one.
    size_t tab_ = 0;
};

}  // namespace tankyard::arena::window
