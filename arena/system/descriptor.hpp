// File descriptors and the memory behind them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace tankyard::arena {

[[noreturn]] void throw_errno(const char* action);

/// Gives `result`, or throws std::system_error for errno if it is negative.
template <class Result>
Result checked(Result result, const char* action) {
    if (result < 0) throw_errno(action);
    return result;
}

class Descriptor {
public:
    explicit Descriptor(int fd = -1) : fd_(fd) {}
    Descriptor(Descriptor&& other) noexcept : fd_(other.release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    ~Descriptor();

    int get() const { return fd_; }
    int release() { return std::exchange(fd_, -1); }

private:
    int fd_;
};

/// A path for one of this process's descriptors. By process id, not "self", so that a debugger finds it too.
std::string name_of_open_file(int fd);

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

/// `flags` are pipe2's; O_CLOEXEC is always added.
Pipe make_pipe(int flags = 0);

/// Up to 64 KiB of what waits in a pipe that does not block.
std::string read_available(const Descriptor& pipe);

/// A file in memory that nobody can change.
Descriptor sealed_file(std::string_view content);

/// A zeroed file in memory that nobody can resize, so no mapping of it can fault.
Descriptor shareable_file(size_t size);

class SharedMapping {
public:
    SharedMapping(int fd, size_t size);
    SharedMapping(const SharedMapping&) = delete;
    SharedMapping& operator=(const SharedMapping&) = delete;
    ~SharedMapping();

    std::byte* bytes() const { return bytes_; }
    size_t size() const { return size_; }

private:
    std::byte* bytes_;
    size_t size_;
};

}  // namespace tankyard::arena
