// From BOT and DIR arguments to entrants that are known to load.
#pragma once

#include "course/decisions.hpp"
#include "runner/play.hpp"

namespace tankyard::arena {

/// One entrant for each BOT, in order. InputError for the first that is missing, does not compile or load, or
/// refuses its parameters.
std::vector<EntrantPtr> admit_bots(const std::vector<std::string>& bots, const PlayOptions& options,
                                   const std::stop_token& stop = {});

struct Admitted {
    std::vector<EntrantPtr> entrants;
    std::vector<Rejection> rejected;
};

/// For a tournament: each BOT, and each entry of each DIR, in order. One that is broken, or that runs out of
/// time throughout a short qualifying battle, is rejected. An argument that names nothing, or a wrong
/// parameter, is an InputError. With no arguments: the samples that can fight alone.
Admitted admit_entries(const std::vector<std::string>& entries, const PlayOptions& options,
                       const std::stop_token& stop = {}, const Course& course = {});

/// What admit_entries() decides before it runs any bot.
std::vector<Entry> preview_entries(const std::vector<std::string>& entries, const PlayOptions& options,
                                   const std::stop_token& stop, const Course& course);

}  // namespace tankyard::arena
