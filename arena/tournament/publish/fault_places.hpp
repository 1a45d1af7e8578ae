// An entrant's faults, sorted by where in its code they happen, so that one bug does not hide another.
#pragma once

#include <map>

#include "tournament/schedule/scheduled_battle.hpp"

namespace tankyard::arena {

struct FaultPlace {
    uint64_t count = 0;
    /// One of them, and its battle's hash and lineup.
    Fault example;
    uint64_t hash = 0;
    std::vector<size_t> lineup;
};

class FaultPlaces {
public:
    /// The battle must have been read with its rounds.
    void add(const StoredBattle& battle, size_t side);

    /// The commonest first.
    std::vector<FaultPlace> places() const;

    /// Faults at more places than are kept.
    uint64_t unlisted = 0;
    /// Those in which a tank used up its faults, and sat out the rest.
    uint64_t forfeited_battles = 0;
    uint64_t forfeited_rounds = 0;

private:
    std::map<std::pair<FaultCause, std::string>, FaultPlace> places_;
};

/// The last "FILE.EXT:LINE" in a fault's detail; empty, at the end, if it has none.
std::string_view source_line_in(std::string_view detail);

}  // namespace tankyard::arena
