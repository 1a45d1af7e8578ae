#pragma once

#include <functional>

namespace tankyard::arena {

/// Runs `work` on a thread that lasts as long as the process, waits for it, and passes on what it throws. A
/// Child ends with the thread that started it, so one that must outlive the caller's is started there.
void run_on_lasting_thread(const std::function<void()>& work);

}  // namespace tankyard::arena
