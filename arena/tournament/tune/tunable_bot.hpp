#pragma once

#include "loading/bot_argument.hpp"
#include "runner/play.hpp"
#include "tournament/tune/tuned_parameter.hpp"

namespace tankyard::arena {

/// A bot or a team, and the parameters to vary. In a team, members that declare a parameter alike share its
/// value.
class TunableBot {
public:
    /// `typed` is the BOT argument that gave `start`. With no `names`, it takes all that have a range and are
    /// not text. InputError if a name is unknown or cannot be tuned, or if nothing is left.
    TunableBot(std::string typed, EntrantPtr start, const std::vector<std::string>& names,
               const PlayOptions& options, const std::stop_token& stop);

    const EntrantPtr& start() const { return start_; }
    const std::vector<TunedParameter>& parameters() const { return parameters_; }
    std::vector<Axis> axes() const;
    std::vector<std::string> values_at(const Point& point) const;

    /// The entrant with these values, one for each parameter.
    EntrantPtr with(const std::vector<std::string>& values) const;
    /// A BOT argument that names it.
    std::string argument_for(const std::vector<std::string>& values) const;

private:
    BotArgument parsed_with(const std::vector<std::string>& values) const;

    std::string typed_;
    BotArgument parsed_;
    EntrantPtr start_;
    std::vector<TunedParameter> parameters_;
    /// For each member, the positions in `parameters_` of those that it takes.
    std::vector<std::vector<size_t>> taken_by_;
};

}  // namespace tankyard::arena
