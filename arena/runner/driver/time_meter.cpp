#include "runner/driver/time_meter.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tankyard::arena {

std::optional<Failure> TimeMeter::read(double cpu_seconds_now) {
    const double used = std::max(0.0, cpu_seconds_now - cpu_seconds_read_);
    const double idle = std::exchange(idle_seconds_, 0);
    // A hand-off that was under way at the last reading is charged again only if it still is the latest.
    const uint64_t first_charged = std::min(hand_offs_, std::exchange(hand_offs_read_, hand_offs_) + 1);
    cpu_seconds_read_ += used;
    seconds_per_hand_off_ = used / static_cast<double>(hand_offs_ - first_charged + 1);

    const auto allowance = [&] {
        return fmt::format("{:g} s a round plus {:g} ms a turn", limits_.round_seconds,
                           limits_.turn_seconds * 1000);
    };
    for (Account& account : accounts_) {
        if (account.last_hand_off < first_charged) continue;
        if (!account.is_loading) {
            account.use.cpu_seconds += used;
            account.turn.seconds += used;
            if (account.turn.seconds > account.use.slowest_turn.seconds)
                account.use.slowest_turn = account.turn;
        }
        account.cpu_seconds += used;
        account.idle_seconds += idle;
        if (account.cpu_seconds > account.allowed_seconds)
            return Failure{FaultCause::time,
                           "used more CPU time than " + allowance() + "; is there an endless loop?"};
        if (account.idle_seconds > account.allowed_seconds)
            return Failure{FaultCause::blocked, "slept or was blocked for more than " + allowance()};
    }
    return std::nullopt;
}

}  // namespace tankyard::arena
