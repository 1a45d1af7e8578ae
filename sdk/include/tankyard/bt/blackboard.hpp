// Values that nodes share. Names and types are settled while the tree is built, so a tick looks nothing up.
#pragma once

#include <tankyard/bt/node.hpp>
#include <tankyard/bt/port_type.hpp>

#include <typeinfo>

namespace tankyard::bt {

/// One value on a blackboard. Copies refer to the same value, and keep it alive.
template <class T>
class Entry {
public:
    explicit Entry(std::shared_ptr<T> value) : value_(std::move(value)) {}
    T& operator*() const { return *value_; }
    T* operator->() const { return value_.get(); }

private:
    std::shared_ptr<T> value_;
};

/// A node's setting: a constant, or an entry that is read each time.
template <class T>
class Input {
public:
    Input(T constant) : entry_(std::make_shared<T>(std::move(constant))) {}
    Input(Entry<T> entry) : entry_(std::move(entry)) {}
    const T& operator*() const { return *entry_; }
    const T* operator->() const { return &*entry_; }

private:
    Entry<T> entry_;
};

namespace detail {

/// `text` in quotes, cut to a length that suits a message.
inline std::string in_quotes(std::string_view text) {
    constexpr size_t longest = 80;
    return std::string("'").append(text.substr(0, longest)).append(text.size() > longest ? "...'" : "'");
}

template <class T>
T parse_literal(std::string_view text, const std::string& what) {
    std::optional<T> value = PortType<T>::parse(text);
    if (!value) throw Error(what + " must be " + PortType<T>::allowed() + ", not " + in_quotes(text));
    return std::move(*value);
}

/// An entry, which takes the type of its first use.
struct Slot {
    template <class T>
    Entry<T> as() {
        if (!value) {
            value = std::make_shared<T>(literal ? parse_literal<T>(*literal, "the entry " + in_quotes(key))
                                                : T{});
            type = &typeid(T);
            type_name = PortType<T>::name;
        } else if (*type != typeid(T)) {
            throw Error("the entry " + in_quotes(key) + " has the type " + std::string(type_name) +
                        ", but is used here with another, " + std::string(PortType<T>::name));
        }
        return Entry<T>(std::static_pointer_cast<T>(value));
    }

    std::string key;
    std::optional<std::string> literal;
    /// Whether anything gives it a value.
    bool provided = false;
    std::shared_ptr<void> value;
    const std::type_info* type = nullptr;
    std::string_view type_name;
};

/// The entries of one tree or subtree.
struct Scope {
    /// Makes it if it is new. "@key" is the outermost scope's, and "_key" is never shared unasked.
    std::shared_ptr<Slot> slot(std::string_view key) {
        if (key.starts_with('@')) return outer ? outer->slot(key) : slot(key.substr(1, key.size()), false);
        return slot(key, shares_all && !key.starts_with('_'));
    }

    /// An entry of this scope's own, with the value that `text` spells.
    void set_literal(std::string_view key, std::string_view text) {
        Slot& own = *slot(key, false);
        own.literal = text;
        own.provided = true;
        own.value = nullptr;
    }

    std::shared_ptr<Slot> slot(std::string_view key, bool from_outer) {
        for (const auto& [name, known] : slots) {
            if (name == key) return known;
        }
        if (from_outer) return outer->slot(key);
        slots.emplace_back(key, std::make_shared<Slot>());
        slots.back().second->key = key;
        return slots.back().second;
    }

    std::vector<std::pair<std::string, std::shared_ptr<Slot>>> slots;
    std::shared_ptr<Scope> outer;
    bool shares_all = false;
};

class XmlBuilder;

}  // namespace detail

/// Copies refer to the same entries.
class Blackboard {
public:
    struct Shared {
        std::string_view inner;
        std::string_view outer;
    };

    /// The entry of this name, which starts as T{} if it is new. Throws Error if it has another type.
    template <class T>
    Entry<T> entry(std::string_view key) {
        const auto slot = scope_->slot(key);
        slot->provided = true;
        return slot->as<T>();
    }

    /// The same, and sets its value.
    template <class T>
    Entry<T> entry(std::string_view key, T value) {
        Entry<T> found = entry<T>(key);
        *found = std::move(value);
        return found;
    }

    /// A blackboard for a subtree, whose entries are its own but for those listed.
    Blackboard inner(const std::vector<Shared>& shared = {}) {
        Blackboard board;
        board.scope_->outer = scope_;
        for (const Shared& one : shared) board.scope_->slots.emplace_back(one.inner, scope_->slot(one.outer));
        return board;
    }

    /// One that also shares every other entry whose name does not start with an underscore.
    Blackboard inner_sharing_all(const std::vector<Shared>& shared = {}) {
        Blackboard board = inner(shared);
        board.scope_->shares_all = true;
        return board;
    }

private:
    friend class detail::XmlBuilder;

    std::shared_ptr<detail::Scope> scope_ = std::make_shared<detail::Scope>();
};

}  // namespace tankyard::bt
