// Blackboard entries as scripts see them: a number or a text, whatever type the ports read them as.
#pragma once

#include <tankyard/bt/blackboard.hpp>

namespace tankyard::bt {

inline constexpr size_t max_text_bytes = 1000;

namespace detail {

/// The room that is set aside for a text, so that a number or a point can be written with no allocation.
inline constexpr size_t reserved_text_bytes = 63;

/// Names that stand for numbers: BehaviorTree.CPP's "scripting enums".
using Constants = std::vector<std::pair<std::string, double>>;

inline std::optional<double> find_constant(const Constants& constants, std::string_view name) {
    for (const auto& [known, number] : constants) {
        if (known == name) return number;
    }
    return std::nullopt;
}

inline std::optional<double> number_spelt_by(std::string_view text) {
    if (const auto number = PortType<double>::parse(text)) return number;
    if (const auto truth = PortType<bool>::parse(text)) return *truth ? 1 : 0;
    return std::nullopt;
}

inline std::optional<double> number_of(const Value& value) {
    return value.is_text ? number_spelt_by(value.text) : value.number;
}

/// Whether its text is at hand: it is a text, or a number that came from a literal.
inline bool is_spelt(const Value& value) {
    return value.is_text || !value.text.empty();
}

inline void append_text(std::string& text, const Value& value) {
    text += is_spelt(value) ? std::string_view(value.text) : NumberText(value.number).view();
}

inline void set_number(Value& value, double number) {
    value.number = number;
    value.text.clear();
    value.is_text = false;
}

/// An attribute's text, which is a number if it spells one.
inline void set_from_literal(Value& value, std::string_view text) {
    const auto number = number_spelt_by(text);
    value.number = number.value_or(0);
    value.text = text;
    value.is_text = !number;
}

inline void copy_value(const Value& from, Value& to) {
    to.number = from.number;
    to.is_text = from.is_text;
    if (!from.text.empty() || !to.text.empty()) to.text = from.text;
}

/// Numbers are equal within BehaviorTree.CPP's tolerance, and a text equals the number that it spells.
inline bool are_equal(const Value& a, const Value& b) {
    if (a.is_text && b.is_text) return a.text == b.text;
    const auto x = number_of(a);
    const auto y = number_of(b);
    return x && y && (*x == *y || std::fabs(*x - *y) <= std::numeric_limits<float>::epsilon());
}

inline bool is_true(const Value& value) {
    const auto number = number_of(value);
    return number ? *number != 0 : !value.text.empty();
}

/// Converts `value` for one typed copy; a null `to` only tests it. NaN leaves a copy as it was.
inline void convert(const Value& value, const Slot& slot, const EntryType& type, void* to) {
    if (type.from_number) {
        if (const auto number = number_of(value)) {
            if (to && !std::isnan(*number)) type.from_number(*number, to);
            return;
        }
    } else if (type.parse) {
        if (type.parse(is_spelt(value) ? std::string_view(value.text) : NumberText(value.number).view(), to))
            return;
    }
    std::string text;
    append_text(text, value);
    throw ScriptError("the entry " + in_quotes(slot.key) + " is read as " + std::string(type.name) +
                      ", so it must be " + (type.from_number ? "a number" : type.allowed()) + ", not " +
                      in_quotes(text));
}

inline const Value& read_slot(Slot& slot) {
    if (!slot.written_by_cpp) return slot.value;
    // C++ code writes unseen, so a change is the only sign of a write.
    const Slot::Copy& copy = slot.copies.front();
    bool changed = !std::exchange(slot.is_set, true);
    if (copy.type.to_number) {
        const double number = copy.type.to_number(copy.value.get());
        changed = changed || number != slot.value.number;
        set_number(slot.value, number);
    } else if (copy.type.print) {
        std::string text;
        copy.type.print(copy.value.get(), text);
        changed = changed || text != slot.value.text;
        slot.value.text = text;
        slot.value.is_text = true;
    }
    slot.writes += changed ? 1 : 0;
    return slot.value;
}

inline void write_slot(Slot& slot, const Value& value) {
    for (const Slot::Copy& copy : slot.copies) convert(value, slot, copy.type, copy.value.get());
    if (value.is_text && slot.is_set && !slot.value.is_text) {
        // As in BehaviorTree.CPP, an entry that holds a number takes '5' as 5.
        set_from_literal(slot.value, value.text);
    } else {
        copy_value(value, slot.value);
    }
    slot.is_set = true;
    ++slot.writes;
}

/// Gives a slot's literal to scripts, the first time that one uses it.
[[gnu::cold]] inline void open_to_scripts(Slot& slot) {
    slot.value.text.reserve(reserved_text_bytes);
    if (!slot.literal || slot.writes > 0) return;
    set_from_literal(slot.value, *slot.literal);
    slot.kinds |= slot.value.is_text ? text_kind : any_kind;
    slot.is_set = true;
    slot.writes = 1;
}

/// What a slot may hold, once the whole tree is built. Throws Error if scripts cannot use its C++ type.
[[gnu::cold]] inline Kinds settle_kinds(Slot& slot) {
    for (const Slot::Copy& copy : slot.copies) {
        if (!copy.type.print)
            throw Error("the entry " + in_quotes(slot.key) +
                        " has a C++ type with no PortType, so scripts cannot use it");
    }
    if (slot.written_by_cpp) return slot.copies.front().type.to_number ? number_kind : text_kind;
    if (!slot.is_set) slot.value.is_text = slot.kinds == text_kind;
    return slot.kinds != 0 ? slot.kinds : any_kind;
}

}  // namespace detail

/// A port that takes a number or a text alike, or that a leaf writes to: a constant, or any entry.
class Variable {
public:
    /// As an output, the value goes nowhere.
    Variable() = default;
    /// A constant number.
    Variable(double number) : Variable(std::string(detail::NumberText(number).view())) {}
    /// A constant number.
    Variable(int number) : Variable(static_cast<double>(number)) {}
    /// A constant text, which is a number if it spells one.
    Variable(const char* literal) : Variable(std::string(literal)) {}
    /// A constant text, which is a number if it spells one.
    [[gnu::cold]] Variable(const std::string& literal) : slot_(std::make_shared<detail::Slot>()) {
        slot_->literal = literal;
        detail::open_to_scripts(*slot_);
    }
    /// @private For variable().
    explicit Variable(std::shared_ptr<detail::Slot> slot) : slot_(std::move(slot)) {
        detail::open_to_scripts(*slot_);
    }

    /// A typed entry.
    template <class T>
    Variable(const Entry<T>& entry)
        : slot_(entry.slot_ ? std::shared_ptr<detail::Slot>(entry.value_, entry.slot_)
                            : std::make_shared<detail::Slot>()) {
        if (entry.slot_) return;
        slot_->copies.push_back({entry.value_, detail::entry_type_of<T>()});
        slot_->written_by_cpp = true;
    }

    /// @private For the toolkit's own nodes. Null if it names nothing.
    detail::Slot* slot() const { return slot_.get(); }

private:
    std::shared_ptr<detail::Slot> slot_;
};

/// The entry of this name, with no C++ type.
inline Variable variable(Blackboard& board, std::string_view key) {
    return Variable(detail::BoardAccess::scope(board)->slot(key));
}

namespace detail {

/// For a node's constructor: `output` will be given values of these kinds.
[[gnu::cold]] inline Variable declare_output(const Variable& output, Kinds kinds) {
    if (Slot* slot = output.slot()) {
        slot->provided = true;
        slot->kinds |= kinds;
    }
    return output;
}

inline const Value& read(const Variable& variable) {
    static const Value nothing{.is_text = true};
    return variable.slot() ? read_slot(*variable.slot()) : nothing;
}

inline void write(const Variable& output, const Value& value) {
    if (output.slot()) write_slot(*output.slot(), value);
}

}  // namespace detail
}  // namespace tankyard::bt
