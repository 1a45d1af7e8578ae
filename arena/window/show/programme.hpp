// What a show has on the screen, and in which order.
#pragma once

#include <array>

#include "window/playback/tournament_source.hpp"

namespace tankyard::arena::window {

struct ShowMatch {
    /// "Semi-final 2", "Battle 1 of 4".
    std::string name;
    /// The one that is shown. The match's winner won it.
    StoredBattle battle;
    /// How many were played between these entrants.
    size_t battles = 0;
    /// Its place in a bracket.
    size_t stage = 0;
    size_t index = 0;

    /// "their battle 2 of 4"
    std::string which_battle() const;
};

struct ShowStep {
    enum class Kind { opening, card, battle, bracket, countdown, podium };

    Kind kind = Kind::opening;
    /// For a card or a battle, which match. For the bracket, how many matches have been seen. For the
    /// countdown, the best row of the standings that is revealed.
    size_t number = 0;

    bool operator==(const ShowStep&) const = default;
};

struct Programme {
    std::vector<ShowMatch> matches;
    std::vector<ShowStep> steps;
};

inline constexpr size_t countdown_page_rows = 10;

/// As much as the results so far decide. More results only add to its end.
Programme programme_of(const Plan& plan, const TournamentSnapshot& snapshot);

/// A knockout's match as the audience knows it.
struct KnownMatch {
    /// The upper and the lower.
    std::array<std::optional<size_t>, 2> entrants;
    bool bye = false;
    std::optional<size_t> winner;
    /// Of the upper one, once the match has been seen.
    std::optional<double> share;
};

/// By stage and index, as in a Bracket, but with every match of every stage.
using KnownBracket = std::vector<std::vector<KnownMatch>>;

/// The draw, and what follows from the matches that have been seen. Nothing else of `bracket` is in it.
KnownBracket known_bracket(const Plan& plan, const Bracket& bracket, std::span<const ShowMatch> seen);

}  // namespace tankyard::arena::window
