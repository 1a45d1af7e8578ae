// The ways to play one battle at a time.
#pragma once

#include "runner/batch.hpp"
#include "runner/trusted_worker.hpp"

namespace tankyard::arena {

using OnNotes = std::function<void(const std::vector<Note>&)>;

/// With each bot in a process of its own, where every fault is charged exactly. `on_notes`, if given, takes
/// the notes as they come.
Batch::Finished play_apart(const BattleJob& job, PlayOptions options, BattleObserver* observer,
                           const std::stop_token& stop, const OnNotes& on_notes = {});

/// Plays trusted battles in a worker process. A battle that the worker fails to finish is played again apart,
/// which names the culprit, and so are that bot's later ones.
class TrustedPlayer {
public:
    Outcome play(const BattleJob& job, const PlayOptions& options, BattleObserver* observer,
                 const std::stop_token& stop, const OnNotes& on_notes = {});

private:
    bool must_play_apart(const BattleJob& job) const;

    /// A debugger follows one process, and stops it for as long as it likes.
    bool debugged_ = is_being_debugged();
    std::optional<TrustedWorker> worker_;
    /// By content hash.
    std::set<std::string> troublemakers_;
};

}  // namespace tankyard::arena
