#pragma once

#include "runner/driver/battle_driver.hpp"
#include "runner/trusted/trusted_worker.hpp"

namespace tankyard::arena {

/// Plays trusted battles in a worker process. As in any shared host, no fault counts there: the battle is
/// played again apart, which shows who caused it. A bot that often does so plays apart from the start, as
/// does any that is no plugin.
class TrustedPlayer {
public:
    /// Give `observer` or `record`, or neither.
    Outcome play(const BattleJob& job, const PlayOptions& options, const std::stop_token& stop,
                 const BetweenTurns& between_turns = {}, BattleObserver* observer = nullptr,
                 const RecordOptions& record = {});

private:
    std::optional<Outcome> try_in_worker(const BattleJob& job, const PlayOptions& options,
                                         const RecordOptions& record, const std::stop_token& stop);
    void learn_from(const BattleJob& job, const BattleResult& result, bool worker_failed);

    /// A debugger follows one process, and stops it for as long as it likes.
    bool debugged_ = is_being_debugged();
    std::optional<TrustedWorker> worker_;
    SharingPolicy sharing_;
};

}  // namespace tankyard::arena
