#pragma once

#include <functional>
#include <stop_token>

namespace tankyard::arena {

/// `jobs`, or for 0 the cores that this process may use.
size_t thread_count_for(int jobs);

/// Runs `work` on that many new threads, and waits for them. Its token is stopped by `stop` and by the first
/// exception from any of them, which is rethrown.
void run_on_threads(size_t count, const std::stop_token& stop,
                    const std::function<void(const std::stop_token&)>& work);

/// Calls `work` for each index below `count`, in the same way. Throws Stopped.
void for_each_in_parallel(size_t count, int jobs, const std::stop_token& stop,
                          const std::function<void(size_t, const std::stop_token&)>& work);

}  // namespace tankyard::arena
