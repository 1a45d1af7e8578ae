// The less usual relatives of a sequence. Each control's function takes an optional label first.
#pragma once

#include <tankyard/bt/decorators.hpp>
#include <tankyard/bt/variable.hpp>

#include <algorithm>

namespace tankyard::bt {

/// Whether a try_catch() also runs its last child, for one tick, when it is halted.
struct CatchOnHalt {
    Input<bool> wanted = true;
};

namespace detail {

class TryCatch final : public Node {
public:
    [[gnu::cold]] TryCatch(const char* type, Children nodes, CatchOnHalt on_halt)
        : Node(type, std::move(nodes)), on_halt_(std::move(on_halt)) {
        if (children().size() < 2)
            throw Error("TryCatch takes at least 2 children: what to try, and then the clean-up");
    }

private:
    Status on_tick(Context& context) override {
        if (!running()) {
            place_ = 0;
            outcome_ = Status::skipped;
        }
        for (; outcome_ != Status::failure && place_ + 1 < children().size(); ++place_) {
            const Status status = children()[place_]->tick(context);
            if (status == Status::running) return status;
            if (status != Status::skipped) outcome_ = status;
        }
        const bool cleaning_up =
            outcome_ == Status::failure && children().back()->tick(context) == Status::running;
        return cleaning_up ? Status::running : outcome_;
    }

    void on_halt(Context& context) override {
        if (!*on_halt_.wanted || outcome_ == Status::failure) return;
        children().back()->tick(context);
        children().back()->halt(context);
    }

    CatchOnHalt on_halt_;
    size_t place_ = 0;
    Status outcome_ = Status::skipped;
};

/// A sequence or a fallback that waits a turn after each child that finishes as soon as it starts.
class AsyncChain final : public Node {
public:
    AsyncChain(const char* type, Children nodes, Status onward)
        : Node(type, std::move(nodes)), onward_(onward) {}

private:
    Status on_tick(Context& context) override {
        if (!running()) {
            place_ = 0;
            outcome_ = Status::skipped;
        }
        while (place_ < children().size()) {
            Node& child = *children()[place_];
            const bool starting = !child.running();
            const Status status = child.tick(context);
            if (status != onward_ && status != Status::skipped) return status;
            ++place_;
            if (status == Status::skipped) continue;
            outcome_ = status;
            if (starting && place_ < children().size()) return Status::running;
        }
        return outcome_;
    }

    Status onward_;
    size_t place_ = 0;
    Status outcome_ = Status::skipped;
};

/// Calls `visit` with each item of a list such as "1;2;3".
template <class Visit>
void for_each_item(std::string_view list, Visit visit) {
    for (size_t at = 0; at < list.size();) {
        const size_t end = std::min(list.find(';', at), list.size());
        visit(list.substr(at, end - at));
        at = end + 1;
    }
}

class QueueLoop final : public Decorator {
public:
    [[gnu::cold]] QueueLoop(Variable queue, const Variable& item, NodePtr node, const Input<Status>& if_empty)
        : Decorator("Loop", std::move(node)),
          queue_(std::move(queue)),
          item_(declare_output(item, any_kind)),
          if_empty_(if_empty) {
        list_.reserve(max_text_bytes);
        value_.text.reserve(reserved_text_bytes);
    }

private:
    Status on_tick(Context& context) override {
        if (!running()) {
            list_.clear();
            append_text(list_, read(queue_));
            at_ = 0;
        }
        if (!child().running()) {
            if (at_ >= list_.size()) return *if_empty_;
            const size_t end = std::min(list_.find(';', at_), list_.size());
            set_from_literal(value_, trimmed(std::string_view(list_).substr(at_, end - at_)));
            at_ = end + 1;
            write(item_, value_);
        }
        return child().tick(context) == Status::failure ? Status::failure : Status::running;
    }

    Variable queue_;
    Variable item_;
    Input<Status> if_empty_;
    std::string list_;
    size_t at_ = 0;
    Value value_;
};

}  // namespace detail

/// A sequence of all its children but the last. If one fails, it runs the last, and then fails.
template <class... Part>
NodePtr try_catch(CatchOnHalt on_halt, Part... parts) {
    return detail::Parts(std::move(parts)...).template make<detail::TryCatch>("TryCatch", std::move(on_halt));
}

/// The same, with no clean-up after a halt.
template <class... Part>
NodePtr try_catch(Part... parts) {
    return try_catch(CatchOnHalt{false}, std::move(parts)...);
}

/// A sequence that starts at most one instant child in a turn.
template <class... Part>
NodePtr async_sequence(Part... parts) {
    return detail::Parts(std::move(parts)...)
        .template make<detail::AsyncChain>("AsyncSequence", Status::success);
}

/// A fallback that starts at most one instant child in a turn.
template <class... Part>
NodePtr async_fallback(Part... parts) {
    return detail::Parts(std::move(parts)...)
        .template make<detail::AsyncChain>("AsyncFallback", Status::failure);
}

/// XML's LoopInt and the like: runs its child for each item of a list such as "1;2;3", at most one in a turn,
/// with the item in `item`. It fails when its child does.
inline NodePtr loop(const Variable& queue, const Variable& item, NodePtr child,
                    const Input<Status>& if_empty = Status::success) {
    return detail::showing({{"queue", queue.slot()}, {"value", item.slot()}},
                           new detail::QueueLoop(queue, item, std::move(child), if_empty));
}

}  // namespace tankyard::bt
