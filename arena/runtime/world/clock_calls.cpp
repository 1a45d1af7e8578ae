// The date and the time of day. Clocks that measure how long something takes stay real.
#include <sys/time.h>

#include <ctime>

#include "runtime/world/bot_world.hpp"

namespace tankyard::arena {
extern "C" {

/// std::chrono::system_clock calls this.
int clock_gettime(clockid_t clock, timespec* now) noexcept {
    static auto* const next = replaced<int(clockid_t, timespec*)>("clock_gettime");
    if (!running_bot || (clock != CLOCK_REALTIME && clock != CLOCK_REALTIME_COARSE)) return next(clock, now);
    const int64_t nanoseconds = running_bot->read_clock();
    *now = {nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
    return 0;
}

time_t time(time_t* copy) noexcept {
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    if (copy) *copy = now.tv_sec;
    return now.tv_sec;
}

int gettimeofday(timeval* value, void* /*zone*/) noexcept {
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    *value = {now.tv_sec, now.tv_nsec / 1000};
    return 0;
}

int timespec_get(timespec* now, int base) noexcept {
    return base == TIME_UTC && clock_gettime(CLOCK_REALTIME, now) == 0 ? base : 0;
}
}
}  // namespace tankyard::arena
