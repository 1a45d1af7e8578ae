#include "system/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#include "support/errors.hpp"
#include "system/cpu_quota.hpp"

namespace tankyard::arena {

size_t thread_count_for(int jobs) {
    if (jobs > 0) return static_cast<size_t>(jobs);
    cpu_set_t allowed;
    const size_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                             ? static_cast<size_t>(CPU_COUNT(&allowed))
                             : std::max(1U, std::thread::hardware_concurrency());
    static const std::optional<size_t> quota = cores_in_cpu_quota();
    return std::min(cores, quota.value_or(cores));
}

void run_on_threads(size_t count, const std::stop_token& stop,
                    const std::function<void(const std::stop_token&)>& work) {
    std::stop_source source;
    const std::stop_callback forward(stop, [&] { source.request_stop(); });
    std::exception_ptr first_error;
    std::vector<std::jthread> threads;
    threads.reserve(count);
    const auto keeping_error = [&](const auto& action) {
        try {
            action();
        } catch (...) {
            if (source.request_stop()) first_error = std::current_exception();
        }
    };
    keeping_error([&] {
        for (size_t i = 0; i < count; ++i)
            threads.emplace_back([&] { keeping_error([&] { work(source.get_token()); }); });
    });
    threads.clear();
    if (first_error) std::rethrow_exception(first_error);
}

void for_each_in_parallel(size_t count, int jobs, const std::stop_token& stop,
                          const std::function<void(size_t, const std::stop_token&)>& work) {
    std::atomic<size_t> next = 0;
    run_on_threads(std::min(count, thread_count_for(jobs)), stop, [&](const std::stop_token& token) {
        for (size_t index = next++; index < count && !token.stop_requested(); index = next++)
            work(index, token);
    });
    if (stop.stop_requested()) throw Stopped();
}

}  // namespace tankyard::arena
