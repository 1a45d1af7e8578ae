// The tuner's search on made-up functions, and its way from coordinates to values.
#include "tournament/tune/search.hpp"

#include <cmath>
#include <functional>
#include <set>

#include "harness/catch.hpp"
#include "tournament/tune/tuned_parameter.hpp"

using namespace tankyard;
using namespace tankyard::arena;

namespace {

/// Each group has luck of its own, which is far greater than any effect.
Point best_point_of(const std::vector<Axis>& axes, const std::function<double(const Point&)>& score,
                    double noise, size_t budget) {
    Search search(axes, Random(1));
    Random luck(2);
    while (search.trial_count() < budget) {
        std::vector<Trial> trials = search.propose(budget - search.trial_count());
        for (Trial& trial : trials)
            trial.score =
                score(trial.point) + luck.uniform(-noise, noise) + static_cast<double>(trial.group % 7 * 100);
        search.learn(trials);
    }
    return search.best();
}

std::set<std::string> values_of(const std::string& allowed, const std::string& start) {
    const TunedParameter parameter("p", ParameterRange(allowed), start, start);
    const size_t choices = parameter.axis().choices;
    CHECK(parameter.value_at(parameter.axis().start) == parameter.start());
    std::set<std::string> values;
    for (size_t choice = 0; choice < choices; ++choice)
        values.insert(parameter.value_at(static_cast<double>(choice)));
    for (int step = 0; choices == 0 && step <= 2000; ++step) values.insert(parameter.value_at(step / 2000.0));
    return values;
}

}  // namespace

TEST_CASE("a search finds a peak, a limit and a choice through noise") {
    const auto score = [](const Point& point) {
        return 20 * std::exp(-20 * (point[0] - 0.7) * (point[0] - 0.7)) + 10 * point[1] +
               (point[2] == 2 ? 5 : 0);
    };
    const Point best = best_point_of({{0, 0.05}, {0, 0.1}, {3, 0}}, score, 8, 500);
    CHECK(best[0] == Approx(0.7).margin(0.04));
    CHECK(best[1] > 0.85);
    CHECK(best[2] == 2);
}

TEST_CASE("a search keeps the start where nothing makes a difference") {
    CHECK(best_point_of({{0, 0.2}, {4, 3}}, [](const Point&) { return 50.0; }, 0, 100) == Point{0.2, 3});
}

TEST_CASE("a tuned value is always allowed, and can reach both bounds") {
    using Values = std::set<std::string>;
    CHECK(values_of("true or false", "on") == Values{"false", "true"});
    CHECK(values_of("one of head on, linear", "linear") == Values{"head on", "linear"});
    CHECK(values_of("a whole number from -1 to 1", "+1") == Values{"-1", "0", "1"});
    CHECK(values_of("a whole number from 1 to 20", "3").size() == 20);

    const auto extremes = [](const std::string& allowed, const std::string& start) {
        std::set<double> numbers;
        for (const std::string& value : values_of(allowed, start)) numbers.insert(std::stod(value));
        return std::pair(*numbers.begin(), *numbers.rbegin());
    };
    CHECK(extremes("a number from 0.1 to 3", "2") == std::pair(0.1, 3.0));
    CHECK(extremes("a number of degrees from -15 to 15", "0") == std::pair(-15.0, 15.0));
    CHECK(extremes("a number from 1e-05 to 1", "0.001") == std::pair(1e-5, 1.0));
    CHECK(extremes("a number from 0.333333333333 to 0.666666666667", "0.5") == std::pair(0.334, 0.666));

    for (const char* allowed :
         {"text", "a colour", "a number from 0 to inf", "a number from 2 to 2", "one of only"})
        CHECK(problem_with_tuning(ParameterRange(allowed)));
}
