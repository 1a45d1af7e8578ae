#include "python/server/server.hpp"

#include <sched.h>

#include <deque>

#include "python/server/environment.hpp"
#include "python/server/messages.hpp"
#include "support/errors.hpp"
#include "system/parallel.hpp"

namespace tankyard::arena::python {
namespace {

/// With a thread for every core, each keeps to its own: the kernel would often wake two on the same one.
bool keep_to_own_core(size_t thread, size_t threads) {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0 || static_cast<size_t>(CPU_COUNT(&cores)) != threads)
        return false;
    for (size_t core = 0, passed = 0; core < CPU_SETSIZE; ++core) {
        if (CPU_ISSET(core, &cores) && passed++ != thread) CPU_CLR(core, &cores);
    }
    return sched_setaffinity(0, sizeof cores, &cores) == 0;
}

PlayOptions with_slots_for(size_t battles, PlayOptions options) {
    // A slot comes free one hand-off after its battle has ended, so a few are spare.
    constexpr size_t most_slots = 320;
    options.batch = battles == 1 ? 1 : static_cast<int>(std::min(battles + battles / 8 + 1, most_slots));
    return options;
}

/// One thread's environments.
class Share {
public:
    Share(const Exchange& exchange, const Matchmaker& matchmaker, const PlayOptions& options, size_t first,
          size_t count, const std::stop_token& stop)
        : header_(*exchange.header),
          options_(with_slots_for(count, options)),
          first_(first),
          stop_(stop),
          driver_(options_, stop) {
        for (size_t index = 0; index < count; ++index)
            environments_.emplace_back(exchange, first + index, matchmaker, driver_);
    }

    /// Returns once the rows are written.
    void answer() {
        const Request request = header_.request;
        if (request == Request::save_replay) save_replay();
        if (request != Request::step && request != Request::reset) return;
        for (Environment& environment : environments_) {
            request == Request::step ? environment.step() : environment.reset();
            if (!environment.proceed()) unfinished_.push_back(&environment);
        }
        while (!unfinished_.empty()) {
            driver_.hand_off();
            std::erase_if(unfinished_, [](Environment* environment) { return environment->proceed(); });
        }
    }

    /// The opponents choose their next orders while the caller chooses its own.
    void work_ahead() {
        if (driver_.has_calls()) driver_.hand_off();
    }

private:
    void save_replay() {
        if (header_.battle < first_ || header_.battle - first_ >= environments_.size()) return;
        try {
            environments_[header_.battle - first_].save_replay(options_, stop_);
        } catch (const std::runtime_error& error) {
            send_error(header_, error);
        }
    }

    Header& header_;
    PlayOptions options_;
    size_t first_;
    std::stop_token stop_;
    BattleDriver driver_;
    std::deque<Environment> environments_;
    std::vector<Environment*> unfinished_;
};

size_t threads_for(size_t battles, int wanted) {
    // For fewer, waking a thread takes about as long as their turns.
    constexpr size_t battles_worth_a_thread = 16;
    const size_t most = wanted > 0 ? battles : std::max<size_t>(1, battles / battles_worth_a_thread);
    return std::min(most, thread_count_for(wanted));
}

/// Waking a core from sleep takes as long as a hundred turns, so a thread with its own first looks a few
/// times.
void await_request(SharedCounter& requests, uint32_t answered, bool has_own_core) {
    if (has_own_core) {
        const TimePoint end = read_steady_clock() + std::chrono::microseconds(100);
        while (requests.get() == answered && read_steady_clock() < end) sched_yield();
    }
    while (requests.get() == answered) requests.wait(answered);
}

}  // namespace

void serve(const Exchange& exchange, const Matchmaker& matchmaker, const PlayOptions& options,
           const std::stop_token& stop) {
    Header& header = *exchange.header;
    const size_t battles = header.shape.battles;
    const size_t threads = header.threads = threads_for(battles, options.jobs);
    std::atomic<size_t> started = 0;
    std::atomic<size_t> answers = 0;
    run_on_threads(threads, stop, [&](const std::stop_token& token) {
        const std::stop_callback wake(token, [&] { header.requests.raise(); });
        const size_t thread = started++;
        const bool has_own_core = threads > 1 && keep_to_own_core(thread, threads);
        const size_t first = battles * thread / threads;
        Share share(exchange, matchmaker, options, first, battles * (thread + 1) / threads - first, token);
        for (uint32_t answered = 0;; ++answered) {
            await_request(header.requests, answered, has_own_core);
            if (token.stop_requested()) return;
            share.answer();
            if (++answers % threads == 0) header.replies.raise();
            share.work_ahead();
        }
    });
}

}  // namespace tankyard::arena::python
