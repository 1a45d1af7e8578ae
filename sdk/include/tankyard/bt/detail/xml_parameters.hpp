// The main tree's ports as the bot's parameters, with the types and bounds that `tune` needs.
#pragma once

#include <tankyard/bt/detail/slot.hpp>
#include <tankyard/bt/xml_document.hpp>
#include <tankyard/parameter.hpp>

namespace tankyard::bt::detail {

inline bool is_switch(const XmlDocument::Setting& port) {
    return port.value == "true" || port.value == "false";
}

/// The value that the user typed, or else the default.
[[gnu::cold]] inline std::string chosen_value(const XmlDocument::Setting& port) {
    const std::string_view typed = tankyard::detail::typed_value(port.name).value_or(port.value);
    if (is_switch(port) && (typed == "on" || typed == "yes")) return "true";
    return std::string(is_switch(port) && (typed == "off" || typed == "no") ? "false" : typed);
}

/// Narrows `slot`'s bounds to the port's `min` and `max`. False if it has neither.
[[gnu::cold]] inline bool take_bounds(const XmlDocument::Setting& port, Slot& slot) {
    const Element& element = port.port;
    if (element.attribute("min").empty() && element.attribute("max").empty()) return false;
    const auto number = [&](const char* name) {
        const auto value = PortType<double>::parse(element.attribute(name));
        if (!value)
            element.fail("the parameter " + in_quotes(port.name) + " has bounds, so its '" + name +
                         "' must be a number");
        return *value;
    };
    slot.least = std::fmax(slot.least, number("min"));
    slot.most = std::fmin(slot.most, number("max"));
    if (number("default") >= slot.least && number("default") <= slot.most) return true;
    element.fail("the default of " + in_quotes(port.name) + " must be from " +
                 PortType<double>::text(slot.least) + " to " + PortType<double>::text(slot.most));
}

/// False unless it is a number with both bounds, from its own port or from those that read it.
[[gnu::cold]] inline bool declare_number(const XmlDocument::Setting& port, Slot& slot) {
    bool whole = take_bounds(port, slot) && port.port.attribute("type").find("int") != std::string_view::npos;
    for (const Slot::Copy& copy : slot.copies) whole = whole || *copy.type.id == typeid(int);
    const auto usual = PortType<double>::parse(port.value);
    if (!usual || std::isinf(slot.least) || std::isinf(slot.most) || *usual < slot.least ||
        *usual > slot.most)
        return false;
    if (!whole) {
        parameter(port.name, *usual, slot.least, slot.most);
    } else if (const auto count = PortType<int>::parse(port.value)) {
        parameter(port.name, *count, from_number<int>(std::ceil(slot.least)),
                  from_number<int>(std::floor(slot.most)));
    } else {
        port.port.fail("the default of " + in_quotes(port.name) + " must be a whole number");
    }
    return true;
}

/// False unless a port reads it as an enumeration.
[[gnu::cold]] inline bool declare_choice(const XmlDocument::Setting& port, const Slot& slot) {
    for (const Slot::Copy& copy : slot.copies) {
        const auto usual = std::find(copy.type.words.begin(), copy.type.words.end(), port.value);
        if (usual == copy.type.words.end()) continue;
        tankyard::detail::chosen_word(port.name, static_cast<size_t>(usual - copy.type.words.begin()),
                                      copy.type.words);
        return true;
    }
    return false;
}

/// Call it once the tree is built, when `slot` knows how it is read.
[[gnu::cold]] inline void declare_parameter(const XmlDocument::Setting& port, Slot& slot) {
    if (declare_number(port, slot) || declare_choice(port, slot)) return;
    // A port takes "True" and any text, which parameter() would refuse as a switch.
    bool is_bool = is_switch(port) && (!PortType<bool>::parse(*slot.literal) ||
                                       slot.literal->find_first_of("TF") == std::string::npos);
    for (const Slot::Copy& copy : slot.copies) is_bool = is_bool && *copy.type.id == typeid(bool);
    if (is_bool) {
        parameter(port.name, port.value == "true");
    } else {
        parameter(port.name, std::string_view(port.value));
    }
}

}  // namespace tankyard::bt::detail
