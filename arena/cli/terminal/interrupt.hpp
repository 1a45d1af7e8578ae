#pragma once

#include <stop_token>
#include <thread>

namespace tankyard::arena {

/// While one lives, Ctrl-C, SIGTERM and SIGHUP request a stop instead of ending the program. The same signal
/// a second time does end it. One at a time.
class Interrupt {
public:
    Interrupt();
    ~Interrupt();
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::thread listener_;
};

}  // namespace tankyard::arena
