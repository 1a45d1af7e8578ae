#pragma once

#include <optional>

#include "tournament/tune/local_model.hpp"
#include "tournament/tune/parameter_range.hpp"

namespace tankyard::arena {

/// Why a search cannot vary such a parameter, if it cannot.
std::optional<std::string> problem_with_tuning(const ParameterRange& range);

/// Turns a search's coordinate into a value as a user would type it.
class TunedParameter {
public:
    /// `start` is an allowed value, and the range has no problem.
    TunedParameter(std::string name, ParameterRange range, std::string start, const std::string& usual);

    const std::string& name() const { return name_; }
    const ParameterRange& range() const { return range_; }
    const std::string& start() const { return start_; }
    const Axis& axis() const { return axis_; }

    /// Always allowed, and with no more digits than a search can tell apart.
    std::string value_at(double coordinate) const;

private:
    std::string name_;
    ParameterRange range_;
    std::string start_;
    /// For a choice, a boolean, or a whole number with so few values that it may well name a mode.
    std::vector<std::string> words_;
    bool logarithmic_ = false;
    /// What the coordinates 0 and 1 stand for, or their logarithms. They lie a little beyond the bounds, so
    /// that those can be reached.
    double low_ = 0;
    double high_ = 0;
    Axis axis_;
};

}  // namespace tankyard::arena
