#include "system/cpu_quota.hpp"

#include <algorithm>
#include <fstream>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

/// For no quota, version 2 of cgroups writes "max", which reads as 0, and version 1 writes -1.
std::optional<size_t> quota_of_group(const fs::path& group) {
    long quota = 0;
    long period = 0;
    std::ifstream(group / "cpu.max") >> quota >> period;
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
    if (quota <= 0 || period <= 0) return std::nullopt;
    return static_cast<size_t>((quota - 1) / period + 1);
}

}  // namespace

std::optional<size_t> cores_in_cpu_quota(const fs::path& membership, const fs::path& groups) {
    std::optional<size_t> least;
    std::ifstream lines(membership);
    // Each line is NUMBER:CONTROLLERS:GROUP, with no controllers in version 2.
    for (std::string number, controllers, name; std::getline(lines, number, ':') &&
                                                std::getline(lines, controllers, ':') &&
                                                std::getline(lines, name);) {
        if (!controllers.empty() && std::ranges::count(split(controllers, ','), "cpu") == 0) continue;
        // A parent's quota binds too, and a container may see its own group as the top one.
        fs::path group = controllers.empty() ? groups : groups / "cpu";
        for (const std::string& part : split(name, '/')) {
            group /= part;
            if (const auto cores = quota_of_group(group)) least = std::min(*cores, least.value_or(*cores));
        }
    }
    return least;
}

}  // namespace tankyard::arena
