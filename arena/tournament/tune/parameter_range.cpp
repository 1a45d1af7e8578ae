#include "tournament/tune/parameter_range.hpp"

#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "support/text.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {

ParameterRange::ParameterRange(const std::string& allowed) {
    constexpr std::string_view one_of = "one of ";
    if (allowed == "true or false") {
        type = Type::boolean;
        choices = {"false", "true"};
    } else if (allowed.starts_with(one_of)) {
        type = Type::choice;
        for (const std::string& word : split(allowed.substr(one_of.size()), ','))
            choices.emplace_back(trimmed(word));
    }
    constexpr std::array<std::pair<std::string_view, Type>, 3> nouns{
        {{"a number from ", Type::number},
         {"a whole number from ", Type::integer},
         {"a number of degrees from ", Type::angle}}};
    for (const auto& [start, kind] : nouns) {
        if (!allowed.starts_with(start)) continue;
        char* end = nullptr;
        least = std::strtod(allowed.c_str() + start.size(), &end);
        if (!std::string_view(end).starts_with(" to ")) continue;
        most = std::strtod(end + 4, &end);
        if (*end == '\0' && least <= most) type = kind;
    }
}

Json ParameterRange::value_json(const std::string& typed) const {
    if (type == Type::boolean) return means_true(typed);
    if (type == Type::integer) return std::strtoll(typed.c_str(), nullptr, 10);
    return is_numeric() ? Json(std::strtod(typed.c_str(), nullptr)) : Json(typed);
}

void ParameterRange::describe(Json& json) const {
    constexpr std::array type_names{"number", "integer", "angle", "boolean", "choice", "text"};
    json["type"] = type_names.at(static_cast<size_t>(type));
    if (type == Type::choice) json["choices"] = choices;
    if (!is_numeric()) return;
    json["min"] = type == Type::integer ? Json(std::llround(least)) : Json(least);
    json["max"] = type == Type::integer ? Json(std::llround(most)) : Json(most);
}

bool means_true(const std::string& typed) {
    return typed == "true" || typed == "on" || typed == "yes" || typed == "1";
}

}  // namespace tankyard::arena
