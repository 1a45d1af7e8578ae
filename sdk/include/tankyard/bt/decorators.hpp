// Nodes that change what their one child gives, or how often it runs.
#pragma once

#include <tankyard/bt/blackboard.hpp>

namespace tankyard::bt {

/// As a count for repeat() and retry_until_successful().
inline constexpr int endless = -1;

namespace detail {

class Decorator : public Node {
public:
    [[gnu::cold, gnu::noinline]] Decorator(const char* type, NodePtr node)
        : Node(type, Parts(std::move(node)).children) {}

protected:
    Node& child() const { return *children().front(); }
};

class Translate final : public Decorator {
public:
    Translate(const char* type, NodePtr node, Status on_success, Status on_failure,
              Status on_skip = Status::skipped)
        : Decorator(type, std::move(node)), results_{on_skip, Status::running, on_success, on_failure} {}

private:
    Status on_tick(Context& context) override { return results_[static_cast<size_t>(child().tick(context))]; }

    /// By the child's status.
    Status results_[4];
};

/// Runs its child again, on the next tick, until it has given `again` so many times.
class Loop final : public Decorator {
public:
    Loop(const char* type, NodePtr node, Status again, const Input<int>& times)
        : Decorator(type, std::move(node)), times_(times), again_(again) {}

private:
    Status on_tick(Context& context) override {
        if (!running()) {
            done_ = 0;
            if (*times_ == 0) return again_;
        }
        const Status status = child().tick(context);
        if (status != again_) return status;
        return *times_ < 0 || ++done_ < *times_ ? Status::running : status;
    }

    Input<int> times_;
    int done_ = 0;
    Status again_;
};

class RunOnce final : public Decorator {
public:
    RunOnce(NodePtr node, const Input<bool>& then_skip)
        : Decorator("RunOnce", std::move(node)), then_skip_(then_skip) {}

private:
    Status on_tick(Context& context) override {
        if (result_ == Status::success || result_ == Status::failure) {
            explain("it has run once in this round");
            return *then_skip_ ? Status::skipped : result_;
        }
        return result_ = child().tick(context);
    }
    void on_reset() override { result_ = Status::skipped; }

    Input<bool> then_skip_;
    Status result_ = Status::skipped;
};

}  // namespace detail

/// Swaps its child's success and failure.
inline NodePtr inverter(NodePtr child) {
    return NodePtr(new detail::Translate("Inverter", std::move(child), Status::failure, Status::success));
}

/// Succeeds when its child finishes, however that went.
inline NodePtr force_success(NodePtr child) {
    return NodePtr(new detail::Translate("ForceSuccess", std::move(child), Status::success, Status::success));
}

/// Fails when its child finishes, however that went.
inline NodePtr force_failure(NodePtr child) {
    return NodePtr(new detail::Translate("ForceFailure", std::move(child), Status::failure, Status::failure));
}

/// Fails when its child does, and otherwise runs.
inline NodePtr keep_running_until_failure(NodePtr child) {
    return NodePtr(new detail::Translate("KeepRunningUntilFailure", std::move(child), Status::running,
                                         Status::failure, Status::running));
}

/// Succeeds after `cycles` successes, at most one in a turn, and fails when its child does.
inline NodePtr repeat(const Input<int>& cycles, NodePtr child) {
    return detail::showing({{"num_cycles", cycles}},
                           new detail::Loop("Repeat", std::move(child), Status::success, cycles));
}

/// Fails after `attempts` failures, at most one in a turn, and succeeds when its child does.
inline NodePtr retry_until_successful(const Input<int>& attempts, NodePtr child) {
    return detail::showing(
        {{"num_attempts", attempts}},
        new detail::Loop("RetryUntilSuccessful", std::move(child), Status::failure, attempts));
}

/// Runs its child to its first finish in the round. After that it is skipped, or repeats that result.
inline NodePtr run_once(NodePtr child, const Input<bool>& then_skip = true) {
    return NodePtr(new detail::RunOnce(std::move(child), then_skip));
}

/// Marks a part of the tree as one unit. Blackboard::inner() gives it entries of its own.
[[gnu::cold]] inline NodePtr subtree(std::string name, NodePtr root) {
    return named(std::move(name), NodePtr(new detail::Translate("SubTree", std::move(root), Status::success,
                                                                Status::failure)));
}

}  // namespace tankyard::bt
