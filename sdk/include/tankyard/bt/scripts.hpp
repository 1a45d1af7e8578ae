// Nodes that run scripts in BehaviorTree.CPP 4's language. docs/tree-scripts.md is its reference.
#pragma once

#include <tankyard/bt/decorators.hpp>
#include <tankyard/bt/detail/script/program.hpp>

namespace tankyard::bt {
namespace detail {

class ScriptLeaf final : public Node {
public:
    ScriptLeaf(const char* type, Code code, Status if_false)
        : Node(type), code_(std::move(code)), if_false_(if_false) {
        set_label(code_->text);
    }

private:
    void on_tree_built(Context& context) override { code_->on_tree_built(context); }
    Status on_tick(Context& context) override { return code_->run(context) ? Status::success : if_false_; }

    Code code_;
    Status if_false_;
};

class Precondition final : public Decorator {
public:
    Precondition(Code test, NodePtr node, const Input<Status>& otherwise)
        : Decorator("Precondition", std::move(node)),
          test_(std::move(test)),
          otherwise_(otherwise),
          reason_(test_->text.empty() ? "its test is false" : "its test is false: " + test_->text) {
        set_label(test_->text);
    }

private:
    void on_tree_built(Context& context) override { test_->on_tree_built(context); }
    Status on_tick(Context& context) override {
        if (child().running() || test_->run(context)) return child().tick(context);
        explain(reason_.c_str());
        return *otherwise_;
    }

    Code test_;
    Input<Status> otherwise_;
    std::string reason_;
};

/// Writes one sense to an entry.
class SenseCopy final : public Runnable {
public:
    SenseCopy(Sense sense, const Variable& entry)
        : sense_(sense), entry_(declare_output(entry, sense.kinds())) {
        value_.text.reserve(reserved_text_bytes);
    }

private:
    void on_tree_built(Context& context) override { events_ = SharedPart::of<EventLog>(context); }
    bool run(Context& context) override {
        const TreeBot& bot = bot_of(context);
        sense_.read(bot, *events_, value_);
        write(entry_, value_);
        return true;
    }

    Sense sense_;
    Variable entry_;
    Value value_;
    std::shared_ptr<EventLog> events_;
};

[[gnu::cold]] inline NodePtr copying_sense(When when, std::string_view name, const Variable& entry,
                                           NodePtr node) {
    const auto sense = Sense::named(name);
    if (!sense) throw Error(unknown_sense(name));
    return HookList::attach(when, Code(std::shared_ptr<Runnable>(new SenseCopy(*sense, entry))),
                            std::move(node));
}

}  // namespace detail

/// `SKIPPED`, `RUNNING`, `SUCCESS` or `FAILURE`.
template <>
struct PortType<Status> : EnumPort<Status> {
    static constexpr std::string_view name = "BT::NodeStatus";
    static constexpr std::string_view words[] = {"SKIPPED", "RUNNING", "SUCCESS", "FAILURE"};
};

/// A script on `board`. Its syntax is checked now, and its names when its tree is set. Both throw Error.
[[gnu::cold]] inline Code code(Blackboard& board, std::string_view script) {
    const auto locate = [text = std::string(script)](size_t at) {
        size_t line = 1;
        size_t column = 1;
        for (const char c : std::string_view(text).substr(0, at)) {
            line += c == '\n' ? 1 : 0;
            column = c == '\n' ? 1 : column + 1;
        }
        return detail::in_quotes(detail::on_one_line(text)) + ":" + std::to_string(line) + ":" +
               std::to_string(column);
    };
    return Code(std::shared_ptr<detail::Runnable>(
        new detail::Program(script, detail::BoardAccess::scope(board), {}, locate)));
}

/// XML's Script: runs the code, and succeeds.
inline NodePtr run_code(Code act) {
    return NodePtr(new detail::ScriptLeaf("Script", std::move(act), Status::success));
}

/// Succeeds if the code's value is true.
inline NodePtr script_condition(Code test) {
    return NodePtr(new detail::ScriptLeaf("ScriptCondition", std::move(test), Status::failure));
}

/// Starts its child only if `test` is true. A child that has started runs to its end.
inline NodePtr precondition(Code test, NodePtr child, const Input<Status>& otherwise = Status::failure) {
    return NodePtr(new detail::Precondition(std::move(test), std::move(child), otherwise));
}

/// An output port: each time that `node` succeeds, `entry` gets a sense, such as "target.distance".
inline NodePtr with_output(std::string_view sense, const Variable& entry, NodePtr node) {
    return detail::copying_sense(detail::When::output, sense, entry, std::move(node));
}

}  // namespace tankyard::bt
