// Pre- and post-conditions, which any node may have: _skipIf, _onSuccess and the rest.
#pragma once

#include <tankyard/bt/actions.hpp>

namespace tankyard::bt {
namespace detail {

class Runnable {
public:
    virtual ~Runnable() = default;
    /// Whether its value is true.
    virtual bool run(Context& context) = 0;
    virtual void on_tree_built(Context& /*context*/) {}

    /// A script's text, on one line.
    std::string text;
};

template <class Function>
class RunnableLambda final : public Runnable {
public:
    explicit RunnableLambda(Function function) : function_(std::move(function)) {}
    bool run(Context& context) override {
        return status_of(function_, context, Status::success) == Status::success;
    }

private:
    Function function_;
};

}  // namespace detail

/// Something to test or to do: a script from code(), or a lambda as for action().
class Code {
public:
    /// @private For code().
    explicit Code(std::shared_ptr<detail::Runnable> runnable) : runnable_(std::move(runnable)) {}

    /// From a lambda.
    template <class Function>
        requires std::is_invocable_v<Function&> || std::is_invocable_v<Function&, TreeBot&>
    Code(Function function) : runnable_(new detail::RunnableLambda<Function>(std::move(function))) {}

    /// @private For the toolkit's own nodes.
    detail::Runnable* operator->() const { return runnable_.get(); }

private:
    std::shared_ptr<detail::Runnable> runnable_;
};

namespace detail {

/// When a hook runs. Those of one tick run in this order.
enum class When {
    before,
    failure_if,
    success_if,
    skip_if,
    run_while,
    output,
    success,
    failure,
    finish,
    halted
};

/// By When: the XML attribute, if there is one.
inline constexpr std::string_view hook_attributes[] = {"",       "_failureIf", "_successIf", "_skipIf",
                                                       "_while", "",           "_onSuccess", "_onFailure",
                                                       "_post",  "_onHalted"};

class HookList final : public Hooks {
public:
    [[gnu::cold]] static NodePtr attach(When when, const Code& code, NodePtr node) {
        if (!node) throw Error("a pre- or post-condition needs a node");
        if (!node->hooks_) node->hooks_.reset(new HookList);
        auto& hooks = static_cast<HookList&>(*node->hooks_).hooks_;
        std::string reason(hook_attributes[static_cast<size_t>(when)]);
        reason.append(when == When::run_while ? " is false" : " is true");
        if (!code->text.empty()) reason.append(": ").append(code->text);
        auto place = hooks.begin();
        while (place != hooks.end() && place->when <= when) ++place;
        hooks.insert(place, {when, code, std::move(reason)});
        return node;
    }

private:
    struct Hook {
        When when;
        Code code;
        std::string reason;
    };

    Status tick(Node& node, Context& context) override {
        const std::optional<Status> decided = check_preconditions(node, context);
        const Status status = decided ? *decided : node.on_tick(context);
        if (status != Status::success && status != Status::failure) return status;
        if (status == Status::success && !decided) run_all(When::output, context);
        run_all(status == Status::success ? When::success : When::failure, context);
        run_all(When::finish, context);
        return status;
    }

    std::optional<Status> check_preconditions(Node& node, Context& context) const {
        for (const auto& [when, code, reason] : hooks_) {
            if (when > When::run_while) break;
            const bool on_every_tick = when == When::before || when == When::run_while;
            if (node.running() && !on_every_tick) continue;
            const bool is_true = code->run(context);
            if (when == When::before || is_true == (when == When::run_while)) continue;
            node.halt(context);
            node.explain(reason.c_str());
            return when == When::failure_if   ? Status::failure
                   : when == When::success_if ? Status::success
                                              : Status::skipped;
        }
        return std::nullopt;
    }

    void on_halt(Context& context) override { run_all(When::halted, context); }

    void on_tree_built(Context& context) override {
        for (const Hook& hook : hooks_) hook.code->on_tree_built(context);
    }

    void run_all(When when, Context& context) const {
        for (const Hook& hook : hooks_) {
            if (hook.when == when) hook.code->run(context);
        }
    }

    std::vector<Hook> hooks_;
};

}  // namespace detail

/// When `node` is about to start and `test` is true, it fails without running. This is asked first.
inline NodePtr failure_if(const Code& test, NodePtr node) {
    return detail::HookList::attach(detail::When::failure_if, test, std::move(node));
}
/// When `node` is about to start and `test` is true, it succeeds without running. This is asked second.
inline NodePtr success_if(const Code& test, NodePtr node) {
    return detail::HookList::attach(detail::When::success_if, test, std::move(node));
}
/// When `node` is about to start and `test` is true, it is skipped. This is asked third.
inline NodePtr skip_if(const Code& test, NodePtr node) {
    return detail::HookList::attach(detail::When::skip_if, test, std::move(node));
}

/// Asked on every tick. While it is false, `node` is halted and skipped.
inline NodePtr run_while(const Code& test, NodePtr node) {
    return detail::HookList::attach(detail::When::run_while, test, std::move(node));
}

/// Runs `act` each time that `node` succeeds.
inline NodePtr on_success(const Code& act, NodePtr node) {
    return detail::HookList::attach(detail::When::success, act, std::move(node));
}
/// Runs `act` each time that `node` fails.
inline NodePtr on_failure(const Code& act, NodePtr node) {
    return detail::HookList::attach(detail::When::failure, act, std::move(node));
}
/// After a success or a failure: XML's `_post`.
inline NodePtr on_finish(const Code& act, NodePtr node) {
    return detail::HookList::attach(detail::When::finish, act, std::move(node));
}
/// Runs `act` each time that `node` is halted, also by death or a round's end.
inline NodePtr on_halted(const Code& act, NodePtr node) {
    return detail::HookList::attach(detail::When::halted, act, std::move(node));
}

}  // namespace tankyard::bt
