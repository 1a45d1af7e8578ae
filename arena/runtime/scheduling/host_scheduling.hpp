#pragma once

#include <sched.h>

#include <memory>

#include "runtime/scheduling/yield_chooser.hpp"

namespace tankyard::arena {

/// How one bot's process and the thread that drives it take turns on a core. All the hosts of a thread decide
/// together. Make it before the process, which inherits the thread's scheduling policy.
class HostScheduling {
public:
    HostScheduling() {
        thread_local std::weak_ptr<OfThread> current;
        thread_ = current.lock();
        if (!thread_) current = thread_ = std::make_shared<OfThread>();
    }

    void before_send() {
        if (std::exchange(thread_->has_waited, false))
            thread_->yield_chooser.after_hand_off(std::chrono::steady_clock::now());
    }
    void before_wait() { thread_->has_waited = true; }

    /// Whether the two should yield the core to each other before they sleep.
    bool yields() const { return thread_->yield_chooser.yields(); }

private:
    struct OfThread {
        ~OfThread() {
            if (changed_policy) set_policy(SCHED_OTHER);
        }

        static bool set_policy(int policy) {
            const sched_param no_priority{};
            return sched_setscheduler(0, policy, &no_priority) == 0;
        }

        /// Under SCHED_BATCH a woken process waits for its waker to sleep, instead of cutting in.
        bool changed_policy = sched_getscheduler(0) == SCHED_OTHER && set_policy(SCHED_BATCH);
        YieldChooser yield_chooser;
        bool has_waited = false;
    };

    std::shared_ptr<OfThread> thread_;
};

}  // namespace tankyard::arena
