#include <unistd.h>

#include <fstream>
#include <map>

#include "harness/catch.hpp"
#include "support/errors.hpp"
#include "system/cpu_quota.hpp"
#include "system/seed.hpp"

using namespace tankyard::arena;
namespace fs = std::filesystem;

namespace {

/// The quota with these `files` in place of /sys/fs/cgroup; 0 for none.
size_t quota_with(const std::string& membership, std::map<std::string, std::string> files) {
    const fs::path top = fs::temp_directory_path() / ("tankyard-cgroups-" + std::to_string(getpid()));
    files["membership"] = membership;
    for (const auto& [name, text] : files) {
        fs::create_directories((top / name).parent_path());
        std::ofstream(top / name) << text << '\n';
    }
    const auto cores = cores_in_cpu_quota(top / "membership", top);
    fs::remove_all(top);
    return cores.value_or(0);
}

}  // namespace

TEST_CASE("a CPU quota is the least of the group's and its parents', rounded up") {
    CHECK(quota_with("0::/", {{"cpu.max", "200000 100000"}}) == 2);
    CHECK(quota_with("0::/", {{"cpu.max", "50000 100000"}}) == 1);
    CHECK(quota_with("0::/a/b", {{"a/cpu.max", "250000 100000"}, {"a/b/cpu.max", "max 100000"}}) == 3);
    CHECK(quota_with("0::/a/b:c", {{"a/cpu.max", "800000 100000"}, {"a/b:c/cpu.max", "40000 10000"}}) == 4);
    CHECK(quota_with("0::/a", {{"a/cpu.max", "max 100000"}, {"other/cpu.max", "100000 100000"}}) == 0);
    CHECK(quota_with("", {}) == 0);
}

TEST_CASE("version 1 of cgroups has quotas too") {
    const auto limited = [](const std::string& group, const char* quota) {
        return std::map<std::string, std::string>{{group + "/cpu.cfs_quota_us", quota},
                                                  {group + "/cpu.cfs_period_us", "100000"}};
    };
    CHECK(quota_with("5:memory:/x\n2:cpu,cpuacct:/job\n0::/", limited("cpu/job", "300000")) == 3);
    CHECK(quota_with("2:cpu:/docker/unseen", limited("cpu", "150000")) == 2);
    CHECK(quota_with("2:cpu:/job", limited("cpu/job", "-1")) == 0);
    CHECK(quota_with("3:cpuset:/job\n2:cpu:/", limited("cpu/job", "100000")) == 0);
}

TEST_CASE("seeds survive a spreadsheet") {
    for (int i = 0; i < 100; ++i) REQUIRE(std::to_string(fresh_seed()).size() <= 15);
    CHECK(seed_text(7) == "7");
    CHECK(seed_text(9'007'000'054'740'991) == "9_007_000_054_740_991");
    CHECK(parse_seed("9_007_000_054_740_991", "--seed") == 9'007'000'054'740'991);
    CHECK_THROWS_AS(parse_seed("9.007E+15", "--seed"), InputError);
}
