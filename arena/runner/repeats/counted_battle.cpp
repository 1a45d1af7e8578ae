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

Outcome play_once(const BattleJob& job, const PlayOptions& options, BattleObserver* observer,
                  const std::stop_token& stop) {
    if (options.trusted) return TrustedPlayer().play(job, options, stop, {}, observer);
    require_sandbox_support();
    return play_apart(job, options, observer, stop);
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
        const bool is_watched = observer && observer->wants() != 0;
        Outcome outcome = play_once(job, options, observer ? &recorder.emplace(is_watched) : nullptr, stop);
        // A bot may play otherwise when it is watched, or draw more than a replay can hold.
        if (is_watched && (outcome.result.hash != counted.hash || recorder->is_full()))
            outcome = play_once(job, options, &recorder.emplace(false), stop);
        if (outcome.result.hash != counted.hash)
            refuse_other_hash(job, outcome.result.hash,
                              likely_cause(*job.counted, outcome.result, options.trusted));
        if (observer && recorder->is_full())
            throw InputError(
                fmt::format("battle {} is too long to show: its replay would pass 1 GiB", job.id));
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
