#include "ranking/strata.hpp"

#include <algorithm>
#include <numbers>
#include <queue>

namespace tankyard::arena {
namespace {

/// Student's t for the tail that a normal has beyond `errors`. log(1 + t² / degrees) is close to proportional
/// to errors², and errs on the wide side.
double widened(double errors, double degrees) {
    const double usual = student_t(degrees);
    return std::sqrt(degrees * (std::pow(1 + usual * usual / degrees, std::pow(errors / one_look, 2)) - 1));
}

}  // namespace

void Moments::add(double value) {
    const double surprise = value - mean;
    mean += surprise / ++count;
    scatter += surprise * (value - mean);
}

double repeated_looks(double growth) {
    constexpr double chance = 0.03;
    // Miller and Siegmund's approximation is for looking without a pause, so any fewer looks are safer.
    const auto chance_beyond = [&](double z) {
        if (growth <= 1) return std::erfc(z / std::numbers::sqrt2);
        const double density = std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi);
        return density * ((z - 1 / z) * std::log(growth) + 4 / z);
    };
    double too_few = one_look;
    double enough = 10;
    while (enough - too_few > 1e-9) {
        const double middle = (too_few + enough) / 2;
        (chance_beyond(middle) > chance ? too_few : enough) = middle;
    }
    return too_few;
}

Estimate mean_over(std::span<const Stratum> strata, double upset, double errors) {
    double weights = 0;
    for (const Stratum& stratum : strata) weights += stratum.weight;
    Estimate mean;
    double squared_error = 0;
    double spread = 0;
    double fewest = HUGE_VAL;
    double guard = 0;
    for (const auto& [values, rounds, weight] : strata) {
        const double part = weight / weights;
        mean.value += part * values.mean;
        fewest = std::min(fewest, values.count);
        if (values.count < 2) continue;
        const double own_error = part * part * values.variance() / values.count;
        squared_error += own_error;
        spread += own_error * own_error / (values.count - 1);
        guard = std::max(guard, least_share_ci(values.count * rounds / part) * upset / 100);
    }
    if (strata.empty() || fewest < 2) return mean;
    // Two thirds of Welch and Satterthwaite's degrees of freedom, as in the tables.
    const double welch = spread > 0 ? squared_error * squared_error / spread : 0;
    const double degrees = std::floor(std::max(fewest - 1, welch * 2 / 3));
    mean.ci = std::hypot(widened(errors, degrees) * std::sqrt(squared_error), guard * errors / one_look);
    return mean;
}

Estimate difference_over(std::span<const Stratum> strata, double upset, double errors) {
    Estimate difference = mean_over(strata, upset, errors);
    if (!difference.ci || upset == 0) return difference;
    double rounds = 0;
    for (const Stratum& stratum : strata) rounds += stratum.values.count * stratum.rounds;
    // Five rounds that all go one way are no proof, even with no scatter.
    const double unseen_chance = 1 - std::pow(0.025, 1 / rounds);
    difference.ci = std::max(*difference.ci, unseen_chance * (upset + std::fabs(difference.value)));
    return difference;
}

std::vector<size_t> allocate_battles(std::span<const Stratum> strata, double upset, uint64_t count,
                                     uint64_t most) {
    std::vector<double> needs;
    double mean_need = 0;
    for (const auto& [values, rounds, weight] : strata) {
        const double unseen = std::pow(upset / rounds, 2) / std::max(1.0, values.count);
        needs.push_back(weight * std::sqrt(values.variance() + unseen));
        mean_need += needs.back() / static_cast<double>(strata.size());
    }
    struct Claim {
        double urgency;
        size_t stratum;
        double battles;

        bool operator<(const Claim& other) const {
            return std::pair(urgency, other.stratum) < std::pair(other.urgency, stratum);
        }
    };
    std::priority_queue<Claim> claims;
    const auto claim = [&](size_t stratum, double battles) {
        // A stratum that has looked steady by luck must still get the battles that would show otherwise.
        const double need = mean_need > 0 ? std::max(needs[stratum] / mean_need, 0.5) : 1;
        if (battles < static_cast<double>(most)) claims.push({need / (battles + 0.5), stratum, battles});
    };
    for (size_t stratum = 0; stratum < strata.size(); ++stratum) claim(stratum, strata[stratum].values.count);
    std::vector<size_t> order;
    while (order.size() < count && !claims.empty()) {
        const Claim first = claims.top();
        claims.pop();
        order.push_back(first.stratum);
        claim(first.stratum, first.battles + 1);
    }
    return order;
}

}  // namespace tankyard::arena
