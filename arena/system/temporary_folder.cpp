#include "system/temporary_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <mutex>
#include <string>

#include "support/text.hpp"
#include "system/descriptor.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr const char* temporary_prefix = "tankyard-running-";

fs::path make_unique_folder(const fs::path& parent, const std::string& prefix,
                            const char* cure = "set TMPDIR to a folder that has room") {
    std::string name = parent / (prefix + "XXXXXX");
    if (mkdtemp(name.data())) return name;
    const std::string reason = std::strerror(errno);
    throw MachineError("cannot make a folder in " + in_quotes(parent.string()) + ": " + reason + "; " + cure);
}

Descriptor open_folder(const fs::path& folder) {
    return Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

/// A running arena holds a lock on its folder. A very new one may not have been locked yet.
void remove_abandoned(const fs::path& parent) {
    constexpr time_t grace_seconds = 60;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
        if (!entry.path().filename().string().starts_with(temporary_prefix)) continue;
        const Descriptor folder = open_folder(entry.path());
        struct stat status{};
        if (fstat(folder.get(), &status) == 0 && status.st_uid == geteuid() &&
            status.st_mtime < std::time(nullptr) - grace_seconds &&
            flock(folder.get(), LOCK_EX | LOCK_NB) == 0) {
            fs::remove_all(entry.path(), ignored);
        }
    }
}

}  // namespace

/// Holds all of a process's temporary folders, so that one descriptor locks them.
class TemporaryFolder::Parent {
public:
    Parent() {
        const char* chosen = std::getenv("TMPDIR");
        const fs::path place = fs::absolute(chosen && *chosen != '\0' ? chosen : "/tmp");
        path = make_unique_folder(place, temporary_prefix);
        lock_ = open_folder(path);
        flock(lock_.get(), LOCK_SH);
        remove_abandoned(place);
    }
    Parent(const Parent&) = delete;
    Parent& operator=(const Parent&) = delete;
    ~Parent() { rmdir(path.c_str()); }

    static std::shared_ptr<const Parent> shared() {
        static std::mutex mutex;
        static std::weak_ptr<const Parent> current;
        const std::lock_guard lock(mutex);
        std::shared_ptr<const Parent> parent = current.lock();
        if (!parent) current = parent = std::make_shared<const Parent>();
        return parent;
    }

    fs::path path;

private:
    Descriptor lock_;
};

TemporaryFolder::TemporaryFolder()
    : parent_(Parent::shared()), path_(make_unique_folder(parent_->path, "")) {}

TemporaryFolder::TemporaryFolder(const fs::path& place)
    : path_(make_unique_folder(place, "work-", "make room there")) {}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace tankyard::arena
