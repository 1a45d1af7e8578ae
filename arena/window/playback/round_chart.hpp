#pragma once

#include "core/replay/playback.hpp"

namespace tankyard::arena::window {

/// One round's energies, hits and deaths, for the timeline. Its size is bounded however long the round is.
struct RoundChart {
    struct Mark {
        int turn = 0;
        size_t seat = 0;
        bool death = false;
    };

    int round = 0;
    int last_turn = -1;
    /// Whether that is the round's last.
    bool complete = false;
    /// Turns between samples.
    int stride = 1;
    double top_energy = rules::start_energy;
    /// By sample, then by seat. Sample i is of turn i × stride.
    std::vector<std::vector<float>> energies;
    std::vector<Mark> marks;

    /// Takes in the battle's current turn, if that is a new turn of this round.
    void note(const Battle& battle);
};

}  // namespace tankyard::arena::window
