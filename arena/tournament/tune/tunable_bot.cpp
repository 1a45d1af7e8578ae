#include "tournament/tune/tunable_bot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "loading/content_hash.hpp"
#include "runner/trial.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t most_tuned_parameters = 64;

std::string start_value_of(const DeclaredParameter& declared, const BotProgram& member) {
    const auto typed = std::ranges::find(member.parameters, declared.name, &NamedText::name);
    return typed == member.parameters.end() ? declared.default_value : typed->text;
}

}  // namespace

TunableBot::TunableBot(std::string typed, EntrantPtr start, const std::vector<std::string>& names,
                       const PlayOptions& options, const std::stop_token& stop)
    : typed_(std::move(typed)), start_(std::move(start)) {
    std::map<std::string, std::string> allowed_by_name;
    for (const BotProgram& member : start_->members) {
        std::vector<size_t>& taken = taken_by_.emplace_back();
        for (const DeclaredParameter& declared : try_loading(member, options, stop).introduction.parameters) {
            const auto [known, is_new] = allowed_by_name.emplace(declared.name, declared.allowed);
            if (!names.empty() && std::ranges::find(names, declared.name) == names.end()) continue;
            const ParameterRange range(declared.allowed);
            auto problem = problem_with_tuning(range);
            if (known->second != declared.allowed) problem = "the team's members declare it differently";
            if (problem && !names.empty())
                throw InputError(in_quotes(declared.name) + " cannot be tuned: " + *problem);
            if (problem) {
                log_info(fmt::format("{} keeps its value of {}: {}", member.name, in_quotes(declared.name),
                                     *problem));
                continue;
            }
            if (is_new)
                parameters_.emplace_back(declared.name, range, start_value_of(declared, member),
                                         declared.default_value);
            taken.push_back(static_cast<size_t>(
                std::ranges::find(parameters_, declared.name, &TunedParameter::name) - parameters_.begin()));
        }
    }
    for (const std::string& name : names) {
        if (allowed_by_name.contains(name)) continue;
        std::vector<std::string> known;
        known.reserve(allowed_by_name.size());
        for (const auto& entry : allowed_by_name) known.push_back(entry.first);
        throw InputError(fmt::format("{} has no parameter {}; it takes {}", start_->name, in_quotes(name),
                                     known.empty() ? "none" : joined(known, ", ")));
    }
    if (parameters_.empty()) {
        throw InputError(start_->name +
                         " has no parameter to tune; declare one as a member, as in "
                         "`const double power = parameter(\"power\", 2.0, 0.1, 3);`");
    }
    if (parameters_.size() > most_tuned_parameters)
        throw InputError("at most 64 parameters can be tuned at once; choose some with --parameters");
    parsed_ = parse_bot_argument(typed_);
    if (parsed_.members.size() != start_->members.size())
        throw InputError("to tune a team, name its members, as in leader.cpp+droid.cpp");
}

std::vector<Axis> TunableBot::axes() const {
    std::vector<Axis> axes(parameters_.size());
    std::ranges::transform(parameters_, axes.begin(), &TunedParameter::axis);
    return axes;
}

std::vector<std::string> TunableBot::values_at(const Point& point) const {
    std::vector<std::string> values(point.size());
    for (size_t i = 0; i < point.size(); ++i) values[i] = parameters_[i].value_at(point[i]);
    return values;
}

BotArgument TunableBot::parsed_with(const std::vector<std::string>& values) const {
    BotArgument argument = parsed_;
    for (size_t member = 0; member < taken_by_.size(); ++member) {
        std::vector<NamedText>& given = argument.members[member].parameters;
        for (const size_t index : taken_by_[member]) {
            std::erase_if(given, [&](const NamedText& old) { return old.name == parameters_[index].name(); });
            given.push_back({parameters_[index].name(), values[index]});
        }
    }
    return argument;
}

EntrantPtr TunableBot::with(const std::vector<std::string>& values) const {
    const BotArgument argument = parsed_with(values);
    // It keeps the start's names, since an opponent may go by them.
    auto entrant = std::make_shared<Entrant>(*start_);
    for (size_t member = 0; member < entrant->members.size(); ++member) {
        entrant->members[member].parameters = argument.members[member].parameters;
        std::ranges::sort(entrant->members[member].parameters, {}, &NamedText::name);
    }
    entrant->spec = portable_text(argument);
    entrant->content_hash = content_hash_of(entrant->members);
    return entrant;
}

std::string TunableBot::argument_for(const std::vector<std::string>& values) const {
    const BotArgument argument = parsed_with(values);
    const std::string old_ending = parameters_text(parsed_.members.front().parameters);
    if (argument.members.size() > 1 || !typed_.ends_with(old_ending)) return portable_text(argument);
    return typed_.substr(0, typed_.size() - old_ending.size()) +
           parameters_text(argument.members.front().parameters);
}

}  // namespace tankyard::arena
