// Trees whose leaves follow a script and write down what happens to them.
#pragma once

#include <tankyard/bt/xml.hpp>

namespace stage {

using namespace tankyard::bt;

inline char letter_of(Status status) {
    return "-RSF"[static_cast<size_t>(status)];
}

inline std::string document_of(const std::string& body) {
    return "<root BTCPP_format=\"4\">\n<BehaviorTree ID=\"Main\">\n" + body + "\n</BehaviorTree>\n</root>";
}

/// `<a is="RS"/>`, and b, c and d, give those statuses on their ticks and then repeat the last. In the log,
/// "A" is a's start, "a" a later tick and "!a" a halt; each tick of the tree ends with "=" and its status.
class Stage {
public:
    explicit Stage(const std::string& body) {
        Registry nodes = standard_nodes();
        for (const char name : {'a', 'b', 'c', 'd'}) {
            nodes.add({Kind::action, {name}, "", [this, name](Ports& ports) {
                           return actor(name, *ports.input<std::string>("is", "R", ""));
                       }});
        }
        nodes.add_constant("RED", 7);
        tree.emplace(
            build_tree(XmlDocument("tree.xml", [&](auto&) { return document_of(body); }), nodes, board_));
    }

    /// One step for each character: '.' ticks, 'h' halts and 'r' resets.
    std::string play(std::string_view steps) {
        for (const char step : steps) {
            if (!log_.empty()) log_ += ' ';
            if (step == '.') {
                const char status = letter_of(tree->tick());
                log_ += {'=', status};
            } else {
                step == 'h' ? tree->halt() : tree->reset();
                log_ += step;
            }
        }
        return std::exchange(log_, {});
    }

    std::string text_of(std::string_view key) {
        std::string text;
        detail::append_text(text, detail::read(variable(board_, key)));
        return text;
    }

    std::optional<Tree> tree;

private:
    NodePtr actor(char name, const std::string& lines) {
        const auto next = [this, lines, at = std::make_shared<size_t>()](char mark) {
            log_ += mark;
            return static_cast<Status>(
                std::string_view("-RSF").find(lines[std::min((*at)++, lines.size() - 1)]));
        };
        return action(
            {}, [=] { return next(static_cast<char>(name - 'a' + 'A')); }, [=] { return next(name); },
            [this, name] { log_ += {'!', name}; });
    }

    Blackboard board_;
    std::string log_;
};

}  // namespace stage
