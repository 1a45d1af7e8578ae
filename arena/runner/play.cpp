#include "runner/play.hpp"

#include <deque>
#include <mutex>

#include "runner/job/outcome_writer.hpp"
#include "runner/trusted/trusted_player.hpp"
#include "runtime/sandbox/kernel_support.hpp"
#include "system/parallel.hpp"

namespace tankyard::arena {
namespace {

/// Hands jobs to the threads and takes their outcomes, one at a time.
class Dispatcher {
public:
    Dispatcher(const NextJob& next, const OnResult& on_result, const PlayOptions& options)
        : next_(next), on_result_(on_result), writer_(options) {}

    /// The earliest job that `fits`, looking only a little way ahead.
    std::optional<BattleJob> take(const std::function<bool(const BattleJob&)>& fits) {
        constexpr size_t max_waiting = 256;
        const std::lock_guard lock(mutex_);
        for (size_t index = 0; index < max_waiting && (index < waiting_.size() || draw()); ++index) {
            if (!fits(waiting_[index])) continue;
            BattleJob job = std::move(waiting_[index]);
            waiting_.erase(waiting_.begin() + static_cast<ptrdiff_t>(index));
            return job;
        }
        return std::nullopt;
    }

    void deliver(const BattleJob& job, Outcome outcome, const std::stop_token& stop) {
        const std::lock_guard lock(mutex_);
        if (!stop.stop_requested() && !failed_) {
            // Stays set if this throws: the other threads must not call again before they are stopped.
            failed_ = true;
            on_result_(job, writer_.write(job, std::move(outcome)));
            failed_ = false;
        }
    }

private:
    bool draw() {
        std::optional<BattleJob> job = exhausted_ || failed_ ? std::nullopt : next_();
        exhausted_ = !job;
        if (!job) return false;
        require_playable(*job);
        waiting_.push_back(std::move(*job));
        return true;
    }

    const NextJob& next_;
    const OnResult& on_result_;
    OutcomeWriter writer_;
    std::mutex mutex_;
    std::deque<BattleJob> waiting_;
    bool exhausted_ = false;
    bool failed_ = false;
};

void play_trusted(Dispatcher& dispatcher, const PlayOptions& options, const std::stop_token& stop) {
    TrustedPlayer player;
    while (!stop.stop_requested()) {
        const auto job = dispatcher.take([](const BattleJob&) { return true; });
        if (!job) return;
        dispatcher.deliver(*job, player.play(*job, options, stop), stop);
    }
}

void play_sandboxed(Dispatcher& dispatcher, const PlayOptions& options, const std::stop_token& stop) {
    // A battle's slots come free one hand-off after it ends, so it is worth asking twice.
    constexpr int asks_after_a_change = 2;
    Batch batch(options, stop);
    int asks_left = asks_after_a_change;
    const Batch::OnOutcome deliver = [&](const BattleJob& job, Outcome outcome) {
        dispatcher.deliver(job, std::move(outcome), stop);
        asks_left = asks_after_a_change;
    };
    while (true) {
        // One job for each hand-off, so that the threads share out a short schedule evenly.
        if (asks_left > 0 && batch.has_room()) {
            auto job = dispatcher.take([&](const BattleJob& offered) { return batch.would_take(offered); });
            asks_left = job ? asks_after_a_change : asks_left - 1;
            if (job) batch.add(std::move(*job));
        }
        if (batch.empty()) return;
        batch.hand_off();
        batch.advance(deliver);
    }
}

BattleResult play_one(const BattleJob& job, const PlayOptions& options, BattleObserver* observer,
                      const RecordOptions& record, const std::stop_token& stop) {
    require_playable(job);
    OutcomeWriter writer(options);
    const OnLines log = [&](const std::vector<ConsoleLine>& lines) { writer.log(lines); };
    if (options.trusted)
        return writer.write(job, TrustedPlayer().play(job, options, stop, log, observer, record));
    require_sandbox_support();
    std::optional<FileRecorder> recorder;
    if (!record.file.empty()) observer = &recorder.emplace(record);
    return writer.write(job, play_apart(job, options, observer, stop, log));
}

}  // namespace

BattleResult play_battle(const BattleJob& job, const PlayOptions& options, BattleObserver* observer,
                         const std::stop_token& stop) {
    return play_one(job, options, observer, {}, stop);
}

BattleResult record_battle(const BattleJob& job, const PlayOptions& options, const RecordOptions& record,
                           const std::stop_token& stop) {
    return play_one(job, options, nullptr, record, stop);
}

void play_battles(const NextJob& next, const OnResult& on_result, PlayOptions options,
                  const std::stop_token& stop) {
    options.is_one_of_many = true;
    if (!options.trusted) require_sandbox_support();
    Dispatcher dispatcher(next, on_result, options);
    run_on_threads(thread_count_for(options.jobs), stop, [&](const std::stop_token& token) {
        (options.trusted ? play_trusted : play_sandboxed)(dispatcher, options, token);
    });
}

}  // namespace tankyard::arena
