#include "runner/repeats/counted_battle.hpp"

#include <fmt/format.h>

#include "core/replay/file.hpp"
#include "core/replay/playback.hpp"
#include "core/replay/recorder.hpp"
#include "runner/trusted/trusted_player.hpp"
#include "runtime/sandbox/kernel_support.hpp"
#include "support/errors.hpp"

namespace tankyard::arena {
namespace {

class MemoryRecorder : public Recorder {
public:
    using Recorder::Recorder;

    bool is_full() const { return bytes.size() > max_replay_file_bytes; }

    std::string bytes = replay_preamble();

private:
    void write_block(std::string_view block) override {
        if (!is_full()) bytes += framed_block(block);
    }
};

const char* likely_cause(const CountedResult& counted, const BattleResult& now, bool trusted) {
    if (counted.was_trusted == true && !trusted)
        return "it was played with --trusted, and now in the sandbox; add --trusted only if you trust its "
               "bots";
    if (counted.was_trusted == false && trusted) return "it was played in the sandbox; leave out --trusted";
    if (depends_on_machine(counted.result) || depends_on_machine(now))
        return "a bot ran out of time, which depends on the machine";
    return "one of its bots does not repeat from a seed; `tankyard check BOT` tells which";
}

[[noreturn]] void refuse_other_hash(const BattleJob& job, uint64_t hash, const char* cause) {
    throw BattleNotRepeated(fmt::format("battle {} did not go as it was stored (its hash is {}, not {}): {}",
                                        job.id, hash_text(hash), hash_text(job.counted->result.hash), cause));
}

/// `recorder`, if it is set, is left with the play that had the stored hash.
Outcome play_to_stored_hash(const BattleJob& job, PlayOptions options,
                            std::optional<MemoryRecorder>& recorder, bool wants_debug_output,
                            const std::stop_token& stop) {
    if (!options.trusted) require_sandbox_support();
    // A bot may play otherwise when it is watched. Releases 1 and 2 gave bots the process's heap.
    std::vector<std::pair<bool, HeapKind>> ways{{false, HeapKind::own}, {false, HeapKind::system}};
    if (wants_debug_output) ways.insert(ways.begin(), {true, HeapKind::own});
    BattleResult differing;
    for (const auto& [is_watched, heap] : ways) {
        options.world.heap = heap;
        BattleObserver* observer = recorder ? &recorder.emplace(is_watched) : nullptr;
        Outcome outcome = options.trusted ? TrustedPlayer().play(job, options, stop, {}, observer)
                                          : play_apart(job, options, observer, stop);
        const bool is_cut = recorder && recorder->is_full();
        if (outcome.result.hash == job.counted->result.hash && !is_cut) return outcome;
        if (is_cut && !is_watched)
            throw InputError(
                fmt::format("battle {} is too long to show: its replay would pass 1 GiB", job.id));
        if (heap == HeapKind::own) differing = std::move(outcome.result);
    }
    refuse_other_hash(job, differing.hash, likely_cause(*job.counted, differing, options.trusted));
}

void follow(std::shared_ptr<const Recording> recording, BattleObserver& observer,
            const std::stop_token& stop) {
    Playback playback(std::move(recording));
    observer.on_start(playback.header().setup, playback.header().lineup);
    while (playback.advance(observer)) {
        if (stop.stop_requested()) throw Stopped();
    }
}

}  // namespace

Outcome play_as_counted(const BattleJob& job, const PlayOptions& options, BattleObserver* observer,
                        const std::stop_token& stop) {
    const BattleResult& counted = job.counted->result;
    if (counted.replay.empty()) {
        std::optional<MemoryRecorder> recorder;
        if (observer) recorder.emplace(false);
        Outcome outcome =
            play_to_stored_hash(job, options, recorder, observer && observer->wants() != 0, stop);
        if (observer) follow(std::make_shared<ReplayFile>(std::move(recorder->bytes)), *observer, stop);
        return outcome;
    }
    const auto stored = std::make_shared<ReplayFile>(counted.replay);
    Outcome outcome{played_through(stored).result(), {}, {}, {}};
    if (outcome.result.hash != counted.hash)
        refuse_other_hash(job, outcome.result.hash, "its orders are damaged");
    if (observer) follow(stored, *observer, stop);
    return outcome;
}

}  // namespace tankyard::arena
