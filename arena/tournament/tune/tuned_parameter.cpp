#include "tournament/tune/tuned_parameter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace tankyard::arena {

std::optional<std::string> problem_with_tuning(const ParameterRange& range) {
    constexpr size_t most_choices = 64;
    if (range.type == ParameterRange::Type::text) return "it is text, which has no range";
    if (range.choices.size() > most_choices) return "it has more than 64 choices";
    if (range.is_numeric() && !(range.most - range.least < 1e15)) return "its range is too wide";
    if (range.is_numeric() ? range.least == range.most : range.choices.size() < 2)
        return "it has only one value";
    return std::nullopt;
}

TunedParameter::TunedParameter(std::string name, ParameterRange range, std::string start,
                               const std::string& usual)
    : name_(std::move(name)), range_(std::move(range)), start_(std::move(start)), words_(range_.choices) {
    constexpr double most_modes = 5;
    const bool whole = range_.type == ParameterRange::Type::integer;
    const double span = range_.most - range_.least;
    const double number = std::strtod(start_.c_str(), nullptr);
    if (range_.type == ParameterRange::Type::boolean) start_ = means_true(start_) ? "true" : "false";
    if (whole && span < most_modes) {
        start_ = fmt::format("{:.0f}", number);
        for (int step = 0; step <= span; ++step) words_.push_back(fmt::format("{:.0f}", range_.least + step));
    }
    if (!words_.empty()) {
        const auto place = static_cast<size_t>(std::ranges::find(words_, start_) - words_.begin());
        axis_ = {words_.size(), static_cast<double>(place % words_.size())};
        return;
    }
    // As for a rate from 0.0001 to 1 that is usually 0.01.
    logarithmic_ = range_.least > 0 && range_.most >= 100 * range_.least &&
                   std::strtod(usual.c_str(), nullptr) <= range_.most / 10;
    const auto scaled = [&](double value) { return logarithmic_ ? std::log(value) : value; };
    const double margin =
        std::max(0.03 * (scaled(range_.most) - scaled(range_.least)), whole && !logarithmic_ ? 0.5 : 0);
    low_ = scaled(range_.least) - margin;
    high_ = scaled(range_.most) + margin;
    axis_ = {0, std::clamp((scaled(number) - low_) / (high_ - low_), 0.0, 1.0)};
}

std::string TunedParameter::value_at(double coordinate) const {
    if (!words_.empty()) return words_.at(static_cast<size_t>(coordinate));
    if (coordinate == axis_.start) return start_;
    const double scaled = low_ + coordinate * (high_ - low_);
    const double value = logarithmic_ ? std::exp(scaled) : scaled;
    const double step =
        std::pow(10, std::floor(std::log10((logarithmic_ ? value : range_.most - range_.least) / 100)));
    if (range_.type == ParameterRange::Type::integer) {
        return fmt::format("{}", std::llround(std::clamp(value, range_.least, range_.most)));
    }
    // A bound such as 1/3 was declared rounded, perhaps outwards, so only whole steps within it are safe.
    constexpr double slack = 1e-12;
    const double steps = std::clamp(std::round(value / step), std::ceil(range_.least / step - slack),
                                    std::floor(range_.most / step + slack));
    return fmt::format("{:.12g}", steps * step + 0.0);
}

}  // namespace tankyard::arena
