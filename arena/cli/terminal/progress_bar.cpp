#include "cli/terminal/progress_bar.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>
#include <condition_variable>
#include <cstdio>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

std::string time_left_text(double seconds) {
    const auto whole = static_cast<uint64_t>(std::ceil(seconds));
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

size_t terminal_columns() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string progress_line(const TournamentProgress& progress, double seconds, const std::string& note) {
    const uint64_t bar_width = note.empty() ? 24 : 8;
    std::string bar(bar_width * progress.done / std::max<uint64_t>(1, progress.total), '#');
    bar.resize(bar_width, '.');
    std::string line = fmt::format("[{}] {}/{}", bar, progress.done, progress.total);
    if (progress.played > 0) {
        const double rate = static_cast<double>(progress.played) / seconds;
        line += fmt::format("  {:.{}f} battles/s  {} left", rate, rate < 10 ? 1 : 0,
                            time_left_text(static_cast<double>(progress.total - progress.done) / rate));
    }
    return note.empty() ? line : line + "  " + note;
}

void paint_progress(const std::stop_token& stop, const std::function<TournamentProgress()>& progress,
                    const std::function<std::string()>& note) {
    const auto start = std::chrono::steady_clock::now();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    size_t painted = 0;
    while (!stop.stop_requested()) {
        const std::chrono::duration<double> passed = std::chrono::steady_clock::now() - start;
        std::string line = progress_line(progress(), passed.count(), note ? note() : "");
        painted = std::min(std::max(painted, line.size()), terminal_columns() - 1);
        if (line.size() > painted) line = shortened(line, std::max<size_t>(painted, 3) - 3);
        line.append(painted - std::min(painted, display_width(line)), ' ');
        // The cursor waits at the start, so a warning writes over the bar.
        std::fputs((line + "\r").c_str(), stderr);
        sleeper.wait_for(lock, stop, std::chrono::milliseconds(100), [] { return false; });
    }
    std::fputs((std::string(painted, ' ') + "\r").c_str(), stderr);
}

}  // namespace

ProgressBar::ProgressBar(std::function<TournamentProgress()> progress, std::function<std::string()> note) {
    if (isatty(STDERR_FILENO) == 1)
        painter_ = std::jthread(paint_progress, std::move(progress), std::move(note));
}

}  // namespace tankyard::arena
