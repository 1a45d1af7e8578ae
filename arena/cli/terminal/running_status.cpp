#include "cli/terminal/running_status.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "system/log.hpp"

namespace tankyard::arena {

RunningStatus::RunningStatus(uint64_t total)
    : progress_{0, total, 0},
      bar_(
          [this] {
              const std::lock_guard lock(mutex_);
              return progress_;
          },
          [this] {
              const std::lock_guard lock(mutex_);
              return note_;
          }) {}

void RunningStatus::count_battle(uint64_t stored, std::string note) {
    const std::lock_guard lock(mutex_);
    ++progress_.done;
    progress_.played = progress_.done - std::min(stored, progress_.done);
    note_ = std::move(note);
    const auto passed =
        std::chrono::duration_cast<std::chrono::seconds>(std::chrono::steady_clock::now() - started_);
    if (bar_.is_shown() || passed < next_line_) return;
    // Often at first, and then once a minute, so that a night's log stays short.
    next_line_ = passed + std::min(passed, std::chrono::seconds(60));
    log_info(fmt::format("{}/{} battles  {}", progress_.done, progress_.total, note_));
}

}  // namespace tankyard::arena
