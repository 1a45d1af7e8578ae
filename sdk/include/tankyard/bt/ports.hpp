// What a node's factory is given: the attributes and the children of its XML element.
#pragma once

#include <tankyard/bt/hooks.hpp>
#include <tankyard/bt/variable.hpp>

#include <functional>

namespace tankyard::bt {

/// What editors are told about one port.
struct PortModel {
    std::string name;
    std::string type;
    std::string description;
    /// Empty if it has none.
    std::string default_value;
    bool output = false;
};

/// The values that a number's literal may have, both ends included.
template <class T>
struct Range {
    T least;
    T most;
};

namespace detail {

class XmlBuilder;

/// The key in "{key}". "{=}" and "=" stand for the port's own name.
inline std::optional<std::string_view> entry_key(std::string_view port, std::string_view text) {
    if (text == "=") return port;
    if (!text.starts_with('{') || !text.ends_with('}')) return std::nullopt;
    const std::string_view key = trimmed(text.substr(1, text.size() - 2));
    return key == "=" ? port : key;
}

struct Attribute {
    std::string_view name;
    std::string_view text;
};

}  // namespace detail

/// A factory declares its ports by asking for them. It is also run with nothing given, to learn what they
/// are, so it must ask for the same ports each time and do nothing but make its node.
class Ports {
public:
    /// A port that may be left out.
    template <class T>
    [[gnu::cold, gnu::noinline]] Input<T> input(const std::string& name, T default_value,
                                                const std::string& description) {
        declare<T>(name, description, PortType<T>::text(default_value));
        return given(name) ? read<T>(name) : Input<T>(std::move(default_value));
    }

    /// The same, and a literal must lie in `range`.
    template <class T>
    [[gnu::cold, gnu::noinline]] Input<T> input(const std::string& name, T default_value, Range<T> range,
                                                const std::string& description) {
        return within(range, name, input(name, default_value, description));
    }

    /// A port that must be given.
    template <class T>
    [[gnu::cold, gnu::noinline]] Input<T> required(const std::string& name, const std::string& description) {
        declare<T>(name, description);
        require(name);
        return given(name) ? read<T>(name) : Input<T>(T{});
    }

    /// The same, and a literal must lie in `range`.
    template <class T>
    [[gnu::cold, gnu::noinline]] Input<T> required(const std::string& name, Range<T> range,
                                                   const std::string& description) {
        return within(range, name, required<T>(name, description));
    }

    /// A port with no default, for a node that does something else without it.
    template <class T>
    [[gnu::cold, gnu::noinline]] std::optional<Input<T>> optional(const std::string& name, Range<T> range,
                                                                  const std::string& description) {
        declare<T>(name, description);
        if (!given(name)) return std::nullopt;
        return within(range, name, read<T>(name));
    }

    /// The entry that the node writes to. If the tree names none, the value goes nowhere.
    template <class T>
    [[gnu::cold, gnu::noinline]] Entry<T> output(const std::string& name, const std::string& description) {
        declare<T>(name, description, {}, true);
        if (!given(name)) return Entry<T>(std::make_shared<T>());
        return detail::BoardAccess::entry<T>(output_slot(name), true);
    }

    // Ports with no C++ type, which take numbers and texts as scripts do.

    /// A literal or an entry. Left out, it is Variable{}.
    [[gnu::cold]] Variable value(const std::string& name, const std::string& description) {
        declare_as(name, {}, description);
        if (!given(name)) return {};
        if (const auto slot = slot_of(name)) {
            read_.push_back(slot);
            return untyped(slot);
        }
        const auto number = detail::find_constant(*constants_, text_of(name));
        return number ? Variable(*number) : Variable(std::string(text_of(name)));
    }

    /// A literal or an entry, which must be given.
    Variable required_value(const std::string& name, const std::string& description) {
        require(name);
        return value(name, description);
    }

    /// An output, for a ready-made leaf's function. Ports of any type can read what it writes.
    [[gnu::cold]] Variable result(const std::string& name, const std::string& description) {
        declare_as(name, {}, description, {}, true);
        return given(name) ? untyped(output_slot(name)) : Variable();
    }

    /// An entry's name, with or without braces.
    [[gnu::cold]] Variable entry(const std::string& name, const std::string& description) {
        declare_as(name, PortType<std::string>::name, description);
        require(name);
        if (describing()) return Variable(detail::Scope().slot(name));
        read_.push_back(scope_->slot(detail::entry_key(name, text_of(name)).value_or(text_of(name))));
        return untyped(read_.back());
    }

    /// A script. The node must call its on_tree_built(), as run_code() and the like do.
    [[gnu::cold]] Code code(const std::string& name, const std::string& description) {
        declare_as(name, PortType<std::string>::name, description);
        require(name);
        return describing() ? Code([] {}) : compile_(text_of(name));
    }

    /// `check` is run once every node of the tree has been made. An Error from it is reported at this node.
    void check_later(std::function<void()> check) { checks_.push_back(std::move(check)); }

    /// Whether the factory is being run only to learn its ports.
    bool describing() const { return scope_ == nullptr; }

    /// A control's children. Take them once.
    Children children() { return std::move(children_); }
    /// A decorator's child. Take it once.
    NodePtr child() { return std::move(children_.at(0)); }

private:
    friend class Registry;
    friend class detail::XmlBuilder;

    template <class T>
    [[gnu::cold, gnu::noinline]] void declare(const std::string& name, const std::string& description,
                                              std::string default_value = {}, bool output = false) {
        declare_as(name, PortType<T>::name, description, std::move(default_value), output);
    }

    [[gnu::cold, gnu::noinline]] void declare_as(const std::string& name, std::string_view type,
                                                 const std::string& description,
                                                 std::string default_value = {}, bool output = false) {
        if (describing())
            models_.push_back({name, std::string(type), description, std::move(default_value), output});
    }

    [[gnu::cold]] std::shared_ptr<detail::Slot> output_slot(const std::string& name) const {
        if (auto slot = slot_of(name)) return slot;
        throw Error("the port '" + name + "' is an output, so it must name an entry, such as {key}");
    }

    Variable untyped(const std::shared_ptr<detail::Slot>& slot) {
        check_later([slot] { detail::settle_kinds(*slot); });
        return Variable(slot);
    }

    [[gnu::cold]] void require(const std::string& name) const {
        if (!describing() && !given(name)) throw Error("the port '" + name + "' is missing");
    }

    std::string_view text_of(std::string_view name) const {
        for (const detail::Attribute& attribute : attributes_) {
            if (attribute.name == name) return attribute.text;
        }
        return {};
    }

    /// Editors write every port, and leave those that are not set empty.
    bool given(std::string_view name) const { return !text_of(name).empty(); }

    std::shared_ptr<detail::Slot> slot_of(std::string_view name) const {
        const auto key = detail::entry_key(name, text_of(name));
        return key ? scope_->slot(*key) : nullptr;
    }

    template <class T>
    [[gnu::cold, gnu::noinline]] Input<T> read(const std::string& name) {
        const auto slot = slot_of(name);
        if (!slot) return detail::parse_literal<T>(text_of(name), "the port '" + name + "'");
        read_.push_back(slot);
        return detail::BoardAccess::entry<T>(slot, false);
    }

    template <class T>
    [[gnu::cold, gnu::noinline]] Input<T> within(Range<T> range, const std::string& name,
                                                 const Input<T>& value) const {
        if (!given(name)) return value;
        const auto slot = slot_of(name);
        if constexpr (std::is_arithmetic_v<T>) {
            if (slot) slot->least = std::fmax(slot->least, static_cast<double>(range.least));
            if (slot) slot->most = std::fmin(slot->most, static_cast<double>(range.most));
        }
        if ((*value >= range.least && *value <= range.most) || (slot && !slot->literal)) return value;
        throw Error("the port '" + name + "' must be from " + PortType<T>::text(range.least) + " to " +
                    PortType<T>::text(range.most) + ", not " + PortType<T>::text(*value));
    }

    std::vector<detail::Attribute> attributes_;
    Children children_;
    detail::Scope* scope_ = nullptr;
    const detail::Constants* constants_ = nullptr;
    std::function<Code(std::string_view script)> compile_;
    std::vector<std::function<void()>> checks_;
    std::vector<PortModel> models_;
    std::vector<std::shared_ptr<detail::Slot>> read_;
};

}  // namespace tankyard::bt
