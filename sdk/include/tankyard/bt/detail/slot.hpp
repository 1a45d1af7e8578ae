// How a blackboard stores its entries, so that typed ports and untyped scripts can share them.
#pragma once

#include <tankyard/bt/node.hpp>
#include <tankyard/bt/port_type.hpp>

#include <span>
#include <typeinfo>

namespace tankyard::bt::detail {

/// `text` in quotes, cut to a length that suits a message.
[[gnu::cold]] inline std::string in_quotes(std::string_view text) {
    constexpr size_t longest = 80;
    return std::string("'").append(text.substr(0, longest)).append(text.size() > longest ? "...'" : "'");
}

template <class T>
[[gnu::cold]] T parse_literal(std::string_view text, const std::string& what) {
    std::optional<T> value = PortType<T>::parse(text);
    if (!value) throw Error(what + " must be " + PortType<T>::allowed() + ", not " + in_quotes(text));
    return std::move(*value);
}

/// What a script works with: a number or a text.
struct Value {
    double number = 0;
    /// For a number it is empty, or the spelling of the literal that the number came from.
    std::string text{};
    bool is_text = false;
};

/// The kinds of Value that something may hold, as bits.
using Kinds = unsigned;
inline constexpr Kinds number_kind = 1;
inline constexpr Kinds text_kind = 2;
inline constexpr Kinds any_kind = number_kind | text_kind;

/// Conversions for one C++ type, behind plain pointers.
struct EntryType {
    const std::type_info* id = nullptr;
    std::string_view name;
    std::string (*allowed)() = nullptr;
    /// Null if the type has no spelling.
    void (*print)(const void* from, std::string& to) = nullptr;
    /// With a null `to`, it only says whether the text would do.
    bool (*parse)(std::string_view from, void* to) = nullptr;
    /// Both null unless the type is a number, a bool or an Angle.
    double (*to_number)(const void* from) = nullptr;
    void (*from_number)(double from, void* to) = nullptr;
    /// An enumeration's.
    std::span<const std::string_view> words{};
};

template <class T>
void print_entry(const void* from, std::string& to) {
    const T& value = *static_cast<const T*>(from);
    if constexpr (std::is_same_v<T, std::string>) {
        to = value;
    } else if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) {
        to = NumberText(static_cast<double>(value)).view();
    } else {
        to = PortType<T>::text(value);
    }
}

template <class T>
bool parse_entry(std::string_view from, void* to) {
    if constexpr (std::is_same_v<T, std::string>) {
        if (to) *static_cast<T*>(to) = from;
        return true;
    } else if constexpr (std::is_move_assignable_v<T>) {
        std::optional<T> value = PortType<T>::parse(from);
        if (value && to) *static_cast<T*>(to) = std::move(*value);
        return value.has_value();
    } else {
        return false;
    }
}

/// A whole number is the nearest that fits.
template <class T>
T from_number(double number) {
    if constexpr (std::is_same_v<T, Angle>) {
        return degrees(number);
    } else if constexpr (std::is_same_v<T, bool>) {
        return number != 0;
    } else if constexpr (std::is_integral_v<T>) {
        using Limits = std::numeric_limits<T>;
        if (number >= static_cast<double>(Limits::max())) return Limits::max();
        return number <= static_cast<double>(Limits::min()) ? Limits::min()
                                                            : static_cast<T>(std::round(number));
    } else {
        return static_cast<T>(number);
    }
}

template <class T>
[[gnu::cold]] EntryType entry_type_of() {
    EntryType type{&typeid(T), PortType<T>::name, [] { return std::string(PortType<T>::allowed()); }};
    if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, Angle>) {
        type.print = print_entry<T>;
        type.from_number = [](double from, void* to) { *static_cast<T*>(to) = from_number<T>(from); };
        type.to_number = [](const void* from) {
            if constexpr (std::is_same_v<T, Angle>) {
                return static_cast<const T*>(from)->degrees();
            } else {
                return static_cast<double>(*static_cast<const T*>(from));
            }
        };
    } else if constexpr (HasSpelling<T>) {
        type.print = print_entry<T>;
        type.parse = parse_entry<T>;
        if constexpr (requires { type.words = PortType<T>::words; }) type.words = PortType<T>::words;
    }
    return type;
}

/// One entry. It has a typed copy for each type that ports read it as, and a script's write goes to them all.
/// C++ code writes through a pointer, unseen, so an entry that it writes has a single copy, which scripts
/// read.
struct Slot {
    struct Copy {
        std::shared_ptr<void> value;
        EntryType type;
    };

    /// The copy of this type, which is made if it is new. It lasts as long as the slot.
    template <class T>
    [[gnu::cold]] T* as(bool for_writing) {
        if (void* found = find_copy(entry_type_of<T>(), for_writing)) return static_cast<T*>(found);
        auto fresh =
            std::make_shared<T>(literal ? parse_literal<T>(*literal, "the entry " + in_quotes(key)) : T{});
        copies.push_back({fresh, entry_type_of<T>()});
        return fresh.get();
    }

    std::string key;
    /// The key, after the name of the subtree that owns it.
    std::string full_name;
    std::optional<std::string> literal;
    /// Whether anything gives it a value.
    bool provided = false;
    bool written_by_cpp = false;
    std::vector<Copy> copies;
    /// What the ports that read it allow.
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();

    // As scripts see it.
    Value value;
    Kinds kinds = 0;
    bool is_set = false;
    uint64_t writes = 0;

    /// What the window was last told.
    std::optional<std::string> reported;

private:
    [[gnu::cold]] void* find_copy(const EntryType& wanted, bool for_writing) {
        void* found = nullptr;
        for (const Copy& copy : copies) {
            if (*copy.type.id == *wanted.id) {
                found = copy.value.get();
            } else if (for_writing || written_by_cpp) {
                throw Error("the entry " + in_quotes(key) + " has the type " + std::string(copy.type.name) +
                            ", but is used here with another, " + std::string(wanted.name));
            }
        }
        if (for_writing) provided = written_by_cpp = true;
        return found;
    }
};

/// The entries of one tree or subtree.
struct Scope {
    /// Makes it if it is new. "@key" is the outermost scope's, and `shares_all` leaves out "_key".
    [[gnu::cold]] std::shared_ptr<Slot> slot(std::string_view key) {
        if (key.starts_with('@')) return outermost().slot(key.substr(1), false);
        return slot(key, shares_all && !key.starts_with('_'));
    }

    /// Makes an entry of this scope's own, in place of any other of that name.
    [[gnu::cold]] void set_literal(std::string_view key, std::string_view text) {
        for (size_t i = slots.size(); i-- > 0;) {
            if (slots[i].first == key) slots.erase(slots.begin() + static_cast<ptrdiff_t>(i));
        }
        Slot& own = *slot(key, false);
        own.literal = text;
        own.provided = true;
    }

    [[gnu::cold]] std::shared_ptr<Slot> slot(std::string_view key, bool from_outer) {
        for (const auto& [known_key, known] : slots) {
            if (known_key == key) return known;
        }
        if (from_outer) return outer->slot(key);
        auto fresh = std::make_shared<Slot>();
        fresh->key = key;
        fresh->full_name = name.empty() ? fresh->key : name + '/' + fresh->key;
        slots.emplace_back(key, fresh);
        outermost().all_slots.push_back(fresh);
        return fresh;
    }

    Scope& outermost() {
        Scope* scope = this;
        while (scope->outer) scope = scope->outer.get();
        return *scope;
    }

    std::vector<std::pair<std::string, std::shared_ptr<Slot>>> slots;
    std::shared_ptr<Scope> outer;
    bool shares_all = false;
    /// Empty for the outermost, which alone uses the two members after it.
    std::string name;
    std::vector<std::shared_ptr<Slot>> all_slots;
    int inner_scopes = 0;
};

}  // namespace tankyard::bt::detail
