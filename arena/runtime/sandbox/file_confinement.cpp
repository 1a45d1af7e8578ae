#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "runtime/sandbox/confinement.hpp"
#include "system/descriptor.hpp"

namespace tankyard::arena {
namespace {

// Rights newer than Debian 12's headers: Landlock 2 added "refer", and 3 "truncate".
constexpr uint64_t first_rights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;
constexpr uint64_t refer_right = 1U << 13U;
constexpr uint64_t truncate_right = 1U << 14U;
constexpr uint64_t rights_of_files = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                     LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;

void allow_path(const Descriptor& ruleset, const std::string& path, uint64_t rights) {
    const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status{};
    if (fstat(place.get(), &status) != 0) return;
    const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & rights_of_files,
                                          place.get()};
    checked(syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
            "Landlock rule");
}

/// The shared libraries outside the system's folders that this installation may need. They are listed singly,
/// as their folders may hold other people's files too.
std::vector<std::string> extra_libraries() {
    std::vector<std::string> libraries{TANKYARD_PUGIXML_LIBRARY};
    const char* path = std::getenv("LD_LIBRARY_PATH");
    std::istringstream folders(path ? path : "");
    std::error_code ignored;
    for (std::string folder; std::getline(folders, folder, ':');) {
        for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
            const std::string name = entry.path().filename();
            if (name.starts_with("lib") && name.find(".so") != name.npos && entry.is_regular_file(ignored))
                libraries.push_back(entry.path());
        }
    }
    return libraries;
}

/// All but leave to read and write files of any owner, which Landlock then narrows.
void drop_capabilities() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {};
    checked(syscall(SYS_capget, &header, held), "capget");
    const uint32_t kept = held[0].effective & (1U << CAP_DAC_OVERRIDE);
    const __user_cap_data_struct left[_LINUX_CAPABILITY_U32S_3] = {{kept, kept, 0}, {}};
    checked(syscall(SYS_capset, &header, left), "capset");
}

}  // namespace

void confine_files(const FileAccess& access) {
    const long version = checked(
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION), "Landlock");
    landlock_ruleset_attr handled{};
    handled.handled_access_fs =
        first_rights | (version >= 2 ? refer_right : 0) | (version >= 3 ? truncate_right : 0);
    const Descriptor ruleset(static_cast<int>(
        checked(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0), "Landlock")));
    const uint64_t reading = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR |
                             (access.may_execute ? LANDLOCK_ACCESS_FS_EXECUTE : 0);
    for (const std::string& path : access.readable) allow_path(ruleset, path, reading);
    for (const std::string& path : extra_libraries()) allow_path(ruleset, path, reading);
    for (const std::string& path : access.writable) {
        allow_path(ruleset, path, handled.handled_access_fs & ~LANDLOCK_ACCESS_FS_EXECUTE);
    }
    checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
    drop_capabilities();
    checked(syscall(SYS_landlock_restrict_self, ruleset.get(), 0), "Landlock");
}

void set_limit(int resource, uint64_t value) {
    rlimit limit{};
    checked(getrlimit(resource, &limit), "getrlimit");
    limit.rlim_cur = limit.rlim_max = std::min<rlim_t>(value, limit.rlim_max);
    checked(setrlimit(resource, &limit), "setrlimit");
}

}  // namespace tankyard::arena
