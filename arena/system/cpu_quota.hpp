#pragma once

#include <filesystem>
#include <optional>

namespace tankyard::arena {

/// The cores' worth of CPU time that this process's control groups allow, rounded up; nothing if they set no
/// quota. Containers and batch systems limit a job in this way while leaving every core visible.
std::optional<size_t> cores_in_cpu_quota(const std::filesystem::path& membership = "/proc/self/cgroup",
                                         const std::filesystem::path& groups = "/sys/fs/cgroup");

}  // namespace tankyard::arena
