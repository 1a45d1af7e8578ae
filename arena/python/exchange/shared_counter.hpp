#pragma once

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <climits>
#include <cstdint>
#include <ctime>

namespace tankyard::arena::python {

/// A number in shared memory, for which any number of threads can wait.
class SharedCounter {
public:
    uint32_t get() const { return value_.load(); }

    void raise() {
        ++value_;
        if (sleepers_.load() != 0) syscall(SYS_futex, &value_, FUTEX_WAKE, INT_MAX, nullptr, nullptr, 0);
    }

    /// Sleeps while the number is `old`, for at most `timeout` if that is given. May return early.
    void wait(uint32_t old, const timespec* timeout = nullptr) {
        ++sleepers_;
        if (get() == old) syscall(SYS_futex, &value_, FUTEX_WAIT, old, timeout, nullptr, 0);
        --sleepers_;
    }

private:
    std::atomic<uint32_t> value_;
    std::atomic<uint32_t> sleepers_;
};

}  // namespace tankyard::arena::python
