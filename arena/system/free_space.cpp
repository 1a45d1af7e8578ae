#include "system/free_space.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "system/descriptor.hpp"

namespace tankyard::arena {

int error_of_filling(const std::filesystem::path& folder, uint64_t bytes) {
    const std::filesystem::path probe = folder / "room";
    const Descriptor file(open(probe.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (file.get() < 0) return errno;
    unlink(probe.c_str());
    return posix_fallocate(file.get(), 0, static_cast<off_t>(bytes));
}

}  // namespace tankyard::arena
