// frame_benchmark REPLAY [WIDTH HEIGHT]: the time to paint and show each of a replay's first 600 frames.
#include <fmt/format.h>

#include <ctime>

#include "support/numbers.hpp"
#include "system/files.hpp"
#include "window/backend/display.hpp"
#include "window/backend/display_check.hpp"
#include "window/pages/battle_page.hpp"
#include "window/panels/title_bar.hpp"

namespace tankyard::arena::window {
namespace {

constexpr size_t warm_up_frames = 30;
constexpr size_t timed_frames = 600;

void measure(const std::string& file, Pixels size) {
    if (const auto problem = problem_with_display()) throw InputError(*problem);
    BattlePage battle;
    battle.show(std::make_shared<ReplayFile>(read_file(file, max_replay_file_bytes)), {});
    Display display(size);
    const auto frame = [&] {
        const auto start = std::chrono::steady_clock::now();
        display.frame(1.0 / 60, [&](const Display::Tick& tick) {
            Box page = tick.screen;
            take_title_bar(page);
            return battle.frame(page, tick.seconds, tick.keys);
        });
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    };
    for (size_t i = 0; i < warm_up_frames; ++i) frame();
    const std::clock_t cpu_start = std::clock();
    std::vector<double> times(timed_frames);
    std::ranges::generate(times, frame);
    const double cpu = 1000.0 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC / timed_frames;
    std::ranges::sort(times);
    const double median = times[timed_frames / 2];
    print(
        fmt::format("{} x {}: median {:.1f} ms ({:.0f} frames a second), 99th percentile {:.1f} ms, CPU "
                    "{:.1f} ms a frame\n",
                    size.width, size.height, median, 1000 / median, times[timed_frames * 99 / 100], cpu));
}

}  // namespace
}  // namespace tankyard::arena::window

int main(int argc, char** argv) {
    using namespace tankyard::arena;
    try {
        if (argc != 2 && argc != 4) throw InputError("usage: frame_benchmark REPLAY [WIDTH HEIGHT]");
        const auto side = [&](int at, int usual) {
            return argc == 4 ? parse_int(argv[at], 100, 8000, "a size") : usual;
        };
        window::measure(argv[1], {side(2, 1280), side(3, 720)});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
