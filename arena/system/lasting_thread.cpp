#include "system/lasting_thread.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

namespace tankyard::arena {
namespace {

class LastingThread {
public:
    LastingThread() {
        std::thread([this] { serve(); }).detach();
    }

    void run(const std::function<void()>& work) {
        const std::lock_guard turn(callers_);
        std::unique_lock lock(mutex_);
        work_ = &work;
        changed_.notify_all();
        changed_.wait(lock, [this] { return !work_; });
        if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
    }

private:
    [[noreturn]] void serve() {
        std::unique_lock lock(mutex_);
        while (true) {
            changed_.wait(lock, [this] { return work_ != nullptr; });
            try {
                (*work_)();
            } catch (...) {
                error_ = std::current_exception();
            }
            work_ = nullptr;
            changed_.notify_all();
        }
    }

    std::mutex callers_;
    std::mutex mutex_;
    std::condition_variable changed_;
    const std::function<void()>* work_ = nullptr;
    std::exception_ptr error_;
};

}  // namespace

void run_on_lasting_thread(const std::function<void()>& work) {
    // Never destroyed, since its thread is still waiting at exit.
    static LastingThread& thread = *new LastingThread;
    thread.run(work);
}

}  // namespace tankyard::arena
