// A replay as tables for analysis. docs/statistics.md lists the columns.
#pragma once

#include <memory>

#include "core/replay/playback.hpp"
#include "support/csv.hpp"

namespace tankyard::arena {

// Each streams CSV as it plays the recording, and gives the playback at its end. Each may throw
// DamagedReplay.

/// A row for each tank and round.
Playback write_round_rows(const std::shared_ptr<const Recording>& recording, const CsvSink& sink);
/// A row for each tank and turn.
Playback write_turn_rows(const std::shared_ptr<const Recording>& recording, const CsvSink& sink);
/// A row for each event, line of a log and shown value.
Playback write_event_rows(const std::shared_ptr<const Recording>& recording, const CsvSink& sink);

}  // namespace tankyard::arena
