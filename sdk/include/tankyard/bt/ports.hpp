// What a node's factory is given: the attributes and the children of its XML element.
#pragma once

#include <tankyard/bt/blackboard.hpp>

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

/// The key in "{key}"; "{=}" stands for the port's own name.
inline std::optional<std::string_view> entry_key(std::string_view port, std::string_view text) {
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
    Input<T> input(const std::string& name, T default_value, const std::string& description) {
        declare<T>(name, description, PortType<T>::text(default_value));
        return given(name) ? read<T>(name) : Input<T>(std::move(default_value));
    }

    template <class T>
    Input<T> input(const std::string& name, T default_value, Range<T> range, const std::string& description) {
        return within(range, name, input(name, default_value, description));
    }

    /// A port that must be given.
    template <class T>
    Input<T> required(const std::string& name, const std::string& description) {
        declare<T>(name, description);
        require(name);
        return given(name) ? read<T>(name) : Input<T>(T{});
    }

    template <class T>
    Input<T> required(const std::string& name, Range<T> range, const std::string& description) {
        return within(range, name, required<T>(name, description));
    }

    /// A port with no default, for a node that does something else without it.
    template <class T>
    std::optional<Input<T>> optional(const std::string& name, Range<T> range,
                                     const std::string& description) {
        declare<T>(name, description);
        if (!given(name)) return std::nullopt;
        return within(range, name, read<T>(name));
    }

    /// The entry that the node writes to. If the tree names none, the value goes nowhere.
    template <class T>
    Entry<T> output(const std::string& name, const std::string& description) {
        declare<T>(name, description, {}, true);
        if (!given(name)) return Entry<T>(std::make_shared<T>());
        const auto slot = slot_of(name);
        if (!slot)
            throw Error("the port '" + name + "' is an output, so it must name an entry, such as {key}");
        slot->provided = true;
        return slot->as<T>();
    }

    /// Whether the factory is being run only to learn its ports.
    bool describing() const { return scope_ == nullptr; }

    /// A control's children, or a decorator's child. Take them once.
    Children children() { return std::move(children_); }
    NodePtr child() { return std::move(children_.at(0)); }

private:
    friend class Registry;
    friend class detail::XmlBuilder;

    template <class T>
    void declare(const std::string& name, const std::string& description, std::string default_value = {},
                 bool output = false) {
        if (!describing()) return;
        models_.push_back(
            {name, std::string(PortType<T>::name), description, std::move(default_value), output});
    }

    void require(const std::string& name) const {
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
    Input<T> read(const std::string& name) {
        const auto slot = slot_of(name);
        if (!slot) return detail::parse_literal<T>(text_of(name), "the port '" + name + "'");
        read_.push_back(slot);
        return slot->as<T>();
    }

    template <class T>
    Input<T> within(Range<T> range, const std::string& name, Input<T> value) const {
        if (!given(name) || (*value >= range.least && *value <= range.most)) return value;
        if (const auto slot = slot_of(name); slot && !slot->literal) return value;
        throw Error("the port '" + name + "' must be from " + PortType<T>::text(range.least) + " to " +
                    PortType<T>::text(range.most) + ", not " + PortType<T>::text(*value));
    }

    std::vector<detail::Attribute> attributes_;
    Children children_;
    detail::Scope* scope_ = nullptr;
    std::vector<PortModel> models_;
    std::vector<std::shared_ptr<detail::Slot>> read_;
};

}  // namespace tankyard::bt
