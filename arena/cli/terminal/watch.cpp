#include "cli/terminal/watch.hpp"

#if TANKYARD_WINDOW
#include "window/window.hpp"
#endif

namespace tankyard::arena {

#if TANKYARD_WINDOW

bool can_watch() {
    return !window::problem_with_display();
}

void require_window() {
    if (const auto problem = window::problem_with_display()) throw InputError(*problem);
}

BattleResult watch_battle(const BattleJob& job, const PlayOptions& options, const RecordOptions& record,
                          std::optional<Moment> start) {
    require_window();
    return window::show_battle(job, options, record, start);
}

std::shared_ptr<Tournament> watch_tournament(const TournamentSetup& setup, bool as_show, bool recall_setup,
                                             const std::stop_token& stop) {
    require_window();
    return window::show_tournament(setup, as_show, recall_setup, stop);
}

void watch_file(const std::filesystem::path& file) {
    window::show_file(file);
}

void watch_replay(const std::shared_ptr<const Recording>& recording, std::optional<Moment> start) {
    require_window();
    window::show_replay(recording, start);
}

void export_picture(const std::shared_ptr<const Recording>& recording, Moment moment,
                    const std::filesystem::path& file) {
    window::export_picture(recording, moment, file);
}

#else

namespace {

[[noreturn]] void refuse_without_window() {
    throw InputError(
        "this Tankyard was built without its window. Leave out --watch, --show and --png, check replays with "
        "--verify, "
        "or build with -DTANKYARD_WINDOW=ON");
}

}  // namespace

bool can_watch() {
    return false;
}

void require_window() {
    refuse_without_window();
}

BattleResult watch_battle(const BattleJob&, const PlayOptions&, const RecordOptions&, std::optional<Moment>) {
    refuse_without_window();
}

std::shared_ptr<Tournament> watch_tournament(const TournamentSetup&, bool, bool, const std::stop_token&) {
    refuse_without_window();
}

void watch_file(const std::filesystem::path&) {
    refuse_without_window();
}

void watch_replay(const std::shared_ptr<const Recording>&, std::optional<Moment>) {
    refuse_without_window();
}

void export_picture(const std::shared_ptr<const Recording>&, Moment, const std::filesystem::path&) {
    refuse_without_window();
}

#endif

}  // namespace tankyard::arena
