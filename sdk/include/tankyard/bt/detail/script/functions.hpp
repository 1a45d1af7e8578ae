// The functions that a script can call. Angles are in degrees.
#pragma once

#include <tankyard/ballistics.hpp>
#include <tankyard/bt/detail/script/powers.hpp>
#include <tankyard/bt/detail/script/senses.hpp>

namespace tankyard::bt::detail {

/// A call's arguments. Those that it was not given are 0.
struct Call {
    double a;
    double b;
    double c;
    Context& context;

    Random& random() const { return *context.random; }
    TreeBot& bot() const { return bot_of(context); }
};

struct Function {
    std::string_view name;
    size_t arguments;
    double (*apply)(const Call& call);
};

/// Has the divisor's sign, so that mod(-90, 360) is 270.
inline double floored_remainder(double dividend, double divisor) {
    const double rest = std::fmod(dividend, divisor);
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

inline double random_whole(const Call& call) {
    if (std::isnan(call.a) || std::isnan(call.b)) return std::numeric_limits<double>::quiet_NaN();
    return call.random().integer(from_number<int>(call.a), from_number<int>(call.b));
}

// std::fmin and std::fmax may give either zero for 0 and -0, so these compare for themselves.
// clang-format off
inline constexpr Function functions[] = {
    {"abs",   1, [](const Call& x) { return std::fabs(x.a); }},
    {"sign",  1, [](const Call& x) { return x.a > 0 ? 1.0 : x.a < 0 ? -1.0 : 0.0; }},
    {"min",   2, [](const Call& x) { return x.b < x.a ? x.b : x.a; }},
    {"max",   2, [](const Call& x) { return x.b > x.a ? x.b : x.a; }},
    {"clamp", 3, [](const Call& x) { return x.a > x.c ? x.c : x.a >= x.b ? x.a : x.b; }},
    {"floor", 1, [](const Call& x) { return std::floor(x.a); }},
    {"ceil",  1, [](const Call& x) { return std::ceil(x.a); }},
    {"round", 1, [](const Call& x) { return std::round(x.a); }},
    {"mod",   2, [](const Call& x) { return floored_remainder(x.a, x.b); }},
    {"sqrt",  1, [](const Call& x) { return std::sqrt(x.a); }},
    {"hypot", 2, [](const Call& x) { return std::sqrt(x.a * x.a + x.b * x.b); }},
    {"pow",   2, [](const Call& x) { return portable_pow(x.a, x.b); }},
    {"exp",   1, [](const Call& x) { return portable_exp(x.a); }},
    {"log",   1, [](const Call& x) { return portable_log(x.a); }},

    {"sin",        1, [](const Call& x) { return sin(degrees(x.a)); }},
    {"cos",        1, [](const Call& x) { return cos(degrees(x.a)); }},
    {"tan",        1, [](const Call& x) { return tan(degrees(x.a)); }},
    {"asin",       1, [](const Call& x) { return arcsin(x.a).degrees(); }},
    {"acos",       1, [](const Call& x) { return arccos(x.a).degrees(); }},
    {"atan",       1, [](const Call& x) { return arctan(x.a).degrees(); }},
    {"atan2",      2, [](const Call& x) { return radians(tankyard::detail::atan2(x.a, x.b)).degrees(); }},
    {"as_heading", 1, [](const Call& x) { return floored_remainder(x.a, 360); }},
    {"as_bearing", 1, [](const Call& x) { return floored_remainder(x.a + 180, 360) - 180; }},

    {"random",     0, [](const Call& x) { return x.random().uniform(); }},
    {"random",     2, [](const Call& x) { return x.random().uniform(x.a, x.b); }},
    {"random_int", 2, random_whole},
    {"chance",     1, [](const Call& x) -> double { return x.random().chance(x.a); }},

    {"distance_to",   2, [](const Call& x) { return x.bot().distance_to({x.a, x.b}); }},
    {"direction_to",  2, [](const Call& x) { return x.bot().direction_to({x.a, x.b}).degrees(); }},
    {"bearing_to",    2, [](const Call& x) { return x.bot().bearing_to({x.a, x.b}).degrees(); }},
    {"bullet_speed",  1, [](const Call& x) { return rules::bullet_speed(x.a); }},
    {"bullet_damage", 1, [](const Call& x) { return rules::bullet_damage(x.a); }},
    {"power_to_kill", 1, [](const Call& x) { return power_to_kill(x.a); }},

    // These three take or give a point, which is a text, so Program works them itself.
    {"point", 2, nullptr},
    {"x_of",  1, nullptr},
    {"y_of",  1, nullptr},
};
// clang-format on

}  // namespace tankyard::bt::detail
