#include "system/descriptor.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <system_error>

namespace tankyard::arena {
namespace {

constexpr int size_seals = F_SEAL_SEAL | F_SEAL_GROW | F_SEAL_SHRINK;

Descriptor memory_file() {
    return Descriptor(
        checked(memfd_create("tankyard", MFD_CLOEXEC | MFD_ALLOW_SEALING), "cannot make a memory file"));
}

}  // namespace

void throw_errno(const char* action) {
    throw std::system_error(errno, std::generic_category(), action);
}

Descriptor::~Descriptor() {
    if (fd_ >= 0) close(fd_);
}

std::string name_of_open_file(int fd) {
    return "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(fd);
}

Pipe make_pipe(int flags) {
    int ends[2];
    checked(pipe2(ends, flags | O_CLOEXEC), "cannot make a pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::string read_available(const Descriptor& pipe) {
    char chunk[size_t{64} << 10U];
    const ssize_t count = read(pipe.get(), chunk, sizeof chunk);
    return {chunk, count > 0 ? static_cast<size_t>(count) : 0};
}

Descriptor sealed_file(std::string_view content) {
    Descriptor file = memory_file();
    while (!content.empty()) {
        const ssize_t written =
            checked(write(file.get(), content.data(), content.size()), "cannot fill a memory file");
        content.remove_prefix(static_cast<size_t>(written));
    }
    checked(fcntl(file.get(), F_ADD_SEALS, size_seals | F_SEAL_WRITE), "cannot seal a memory file");
    return file;
}

Descriptor shareable_file(size_t size) {
    Descriptor file = memory_file();
    checked(ftruncate(file.get(), static_cast<off_t>(size)), "cannot size a memory file");
    checked(fcntl(file.get(), F_ADD_SEALS, size_seals), "cannot seal a memory file");
    return file;
}

SharedMapping::SharedMapping(int fd, size_t size)
    : bytes_(static_cast<std::byte*>(mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0))),
      size_(size) {
    if (bytes_ == MAP_FAILED) throw_errno("cannot map shared memory");
}

SharedMapping::~SharedMapping() {
    munmap(bytes_, size_);
}

}  // namespace tankyard::arena
