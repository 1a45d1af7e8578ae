// Controls that run all their children in the same turn.
#pragma once

#include <tankyard/bt/blackboard.hpp>

namespace tankyard::bt {

/// When a parallel() is decided. With N children, a negative count t means N + t + 1, so -1 is all of them.
struct Counts {
    Input<int> success = -1;
    Input<int> failure = 1;
};

/// How many failures make a parallel_all() fail; negative as in Counts.
struct MaxFailures {
    Input<int> count = 1;
};

namespace detail {

/// As in BehaviorTree.CPP, a skipped child has not finished: it is asked again on the next tick.
class Concurrent : public Node {
public:
    Concurrent(const char* type, Children nodes)
        : Node(type, std::move(nodes)),
          size_(static_cast<int>(children().size())),
          finished_(children().size(), 0) {}

protected:
    /// `decide` is asked after each child, and gives `running` to go on.
    template <class Decide>
    Status tick_unfinished(Context& context, Decide decide) {
        if (!running()) {
            successes_ = failures_ = 0;
            finished_.assign(finished_.size(), 0);
        }
        skips_ = 0;
        for (size_t i = 0; i < finished_.size(); ++i) {
            if (finished_[i] == 0) {
                const Status status = children()[i]->tick(context);
                if (status == Status::skipped) {
                    ++skips_;
                } else if (status != Status::running) {
                    finished_[i] = 1;
                    ++(status == Status::success ? successes_ : failures_);
                }
            }
            const Status outcome = decide();
            if (outcome == Status::running) continue;
            halt_children(context);
            return outcome;
        }
        return skips_ == size_ ? Status::skipped : Status::running;
    }

    int threshold(int count) const { return count < 0 ? size_ + count + 1 : count; }

    void check(const char* port, int count) const {
        if (count <= size_ && count >= -size_ - 1) return;
        throw Error(type() + " has " + std::to_string(size_) + " children, so its " + port + " cannot be " +
                    std::to_string(count));
    }

    int successes_ = 0;
    int failures_ = 0;
    /// In this tick.
    int skips_ = 0;
    int size_;

private:
    /// A byte for each child.
    std::string finished_;
};

class Parallel final : public Concurrent {
public:
    Parallel(const char* type, Children nodes, Counts counts)
        : Concurrent(type, std::move(nodes)), counts_(std::move(counts)) {
        check("success_count", *counts_.success);
        check("failure_count", *counts_.failure);
    }

private:
    Status on_tick(Context& context) override {
        return tick_unfinished(context, [this] {
            const int needed = threshold(*counts_.success);
            // A negative count asks for "all but so many", and skipped children are not held against that.
            if (successes_ + (*counts_.success < 0 ? skips_ : 0) >= needed) return Status::success;
            const bool lost = failures_ >= threshold(*counts_.failure) || size_ - failures_ < needed;
            return lost ? Status::failure : Status::running;
        });
    }

    Counts counts_;
};

class ParallelAll final : public Concurrent {
public:
    ParallelAll(const char* type, Children nodes, MaxFailures limit)
        : Concurrent(type, std::move(nodes)), limit_(std::move(limit)) {
        check("max_failures", *limit_.count);
    }

private:
    Status on_tick(Context& context) override {
        return tick_unfinished(context, [this] {
            if (successes_ + failures_ + skips_ < size_ || skips_ == size_) return Status::running;
            return failures_ >= threshold(*limit_.count) ? Status::failure : Status::success;
        });
    }

    MaxFailures limit_;
};

}  // namespace detail

/// Ticks each unfinished child. Once enough have succeeded or failed, it halts the rest.
template <class... Part>
NodePtr parallel(Counts counts, Part... parts) {
    return detail::Parts(std::move(parts)...).template make<detail::Parallel>("Parallel", std::move(counts));
}

/// Succeeds when all have succeeded, and fails when one fails.
template <class... Part>
NodePtr parallel(Part... parts) {
    return parallel(Counts{}, std::move(parts)...);
}

/// Waits for every child, then fails if the failures have reached the limit.
template <class... Part>
NodePtr parallel_all(MaxFailures limit, Part... parts) {
    return detail::Parts(std::move(parts)...)
        .template make<detail::ParallelAll>("ParallelAll", std::move(limit));
}

/// Waits for every child, then fails if any has failed.
template <class... Part>
NodePtr parallel_all(Part... parts) {
    return parallel_all(MaxFailures{}, std::move(parts)...);
}

}  // namespace tankyard::bt
