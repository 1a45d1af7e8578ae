#pragma once

#include <fcntl.h>
#include <sys/mman.h>

#include <cmath>
#include <string>
#include <system_error>

#include "python/exchange/exchange.hpp"

namespace tankyard::arena::python {

/// A new descriptor for an empty file in memory, to which writes are appended. Not every Python has
/// memfd_create().
inline int memory_file() {
    const int first = memfd_create("tankyard", MFD_CLOEXEC);
    // Clear of the standard descriptors, which the caller may have closed.
    const int file = first < 0 ? first : fcntl(first, F_DUPFD_CLOEXEC, 3);
    const int error = errno;
    close(first);
    if (file < 0) throw std::system_error(error, std::generic_category(), "cannot make a memory file");
    fcntl(file, F_SETFL, O_APPEND);
    return file;
}

/// Python's end of the exchange.
class Channel {
public:
    /// `file` is an empty file in memory, which this sizes and maps. It stays the caller's to close.
    Channel(int file, const Shape& shape) : exchange_(map(file, Exchange(nullptr, shape).bytes), shape) {
        header().shape = shape;
        const learn::Controls& controls = shape.controls;
        if (controls.actions == learn::Actions::discrete)
            choices_.push_back(static_cast<int>(controls.output_size()));
        if (controls.actions == learn::Actions::multi_discrete)
            controls.for_each([&](size_t index) { choices_.push_back(learn::all_controls[index].levels); });
    }
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel() { munmap(exchange_.header, exchange_.bytes); }

    const Exchange& exchange() const { return exchange_; }
    Header& header() const { return *exchange_.header; }

    /// Throws std::invalid_argument, and sends nothing, for a step with an action that is not allowed.
    void send(Request request) {
        if (request == Request::step) check_actions();
        header().request = request;
        ++sent_;
        header().requests.raise();
    }

    bool is_answered() const { return header().replies.get() == sent_; }

    /// Gives is_answered(). It returns soon, so that Python can see to signals and to the server's health.
    bool wait() const {
        constexpr timespec timeout{0, 20'000'000};
        if (!is_answered()) header().replies.wait(sent_ - 1, &timeout);
        return is_answered();
    }

private:
    static void* map(int file, size_t bytes) {
        void* memory = ftruncate(file, static_cast<off_t>(bytes)) != 0
                           ? MAP_FAILED
                           : mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (memory == MAP_FAILED)
            throw std::system_error(errno, std::generic_category(), "cannot map shared memory");
        return memory;
    }

    void check_actions() const {
        const Table<float>& actions = exchange_.actions;
        for (size_t row = 0; row < actions.height; ++row) {
            for (size_t column = 0; column < actions.width; ++column) {
                const float value = actions[row][column];
                if (!std::isfinite(value)) refuse(row, "holds NaN or infinity; has the training diverged?");
                if (choices_.empty()) continue;
                const int last = choices_[column] - 1;
                if (value < 0 || value > static_cast<float>(last) ||
                    value != static_cast<float>(static_cast<int>(value)))
                    refuse(row, "needs a whole number from 0 to " + std::to_string(last));
            }
        }
    }

    [[noreturn]] void refuse(size_t row, const std::string& reason) const {
        throw std::invalid_argument(
            (exchange_.actions.height == 1 ? "the action" : "action " + std::to_string(row)) + ' ' + reason);
    }

    Exchange exchange_;
    /// For each number of a discrete action.
    std::vector<int> choices_;
    uint32_t sent_ = 0;
};

}  // namespace tankyard::arena::python
