#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <thread>

#include "support/text.hpp"

namespace tankyard::arena::window {

/// Work that is too slow for a frame, on a thread of its own. Starting more, or ending the task, stops it.
template <class Result>
class Task {
public:
    void start(std::function<Result(const std::stop_token&)> work) {
        std::packaged_task<Result(const std::stop_token&)> packaged(std::move(work));
        result_ = packaged.get_future();
        thread_ = std::jthread(std::move(packaged));
    }

    /// From start() until take() has given the outcome.
    bool is_busy() const { return result_.valid(); }

    /// The result, once, when it is ready. If the work threw, there is none, and `problem` says why.
    std::optional<Result> take(std::string& problem) {
        if (!is_busy() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return {};
        try {
            return result_.get();
        } catch (const std::exception& error) {
            problem = printable_lines(error.what());
            return {};
        }
    }

private:
    std::future<Result> result_;
    std::jthread thread_;
};

}  // namespace tankyard::arena::window
