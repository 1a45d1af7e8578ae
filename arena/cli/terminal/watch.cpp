#include "cli/terminal/watch.hpp"

#include <dlfcn.h>

#include <cstdlib>

#include "system/installation.hpp"
#include "window/window.hpp"

namespace tankyard::arena {
namespace {

const window::Entrances& load_window() {
    if (!TANKYARD_WINDOW) {
        throw InputError(
            "this Tankyard was built without its window. Leave out --watch, --show and --png, check replays "
            "with "
            "--verify, or build with -DTANKYARD_WINDOW=ON");
    }
    void* module = dlopen((libexec_folder() / "window.so").c_str(), RTLD_NOW);
    const void* entrances = module ? dlsym(module, "tankyard_window") : nullptr;
    if (!entrances) {
        throw InputError(std::string("the window cannot be loaded: ") + dlerror() +
                         ". Install what is missing, or leave out --watch, --show and --png");
    }
    return *static_cast<const window::Entrances*>(entrances);
}

/// It is never unloaded.
const window::Entrances& the_window() {
    static const window::Entrances& loaded = load_window();
    return loaded;
}

}  // namespace

bool can_watch() {
    // A server should not load the graphics to learn that it has no display.
    if (!std::getenv("DISPLAY")) return false;
    try {
        require_window();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

void require_window() {
    if (const auto problem = the_window().problem_with_display()) throw InputError(*problem);
}

BattleResult watch_battle(const BattleJob& job, const PlayOptions& options, const RecordOptions& record,
                          std::optional<Moment> start) {
    require_window();
    return the_window().show_battle(job, options, record, start);
}

std::shared_ptr<Tournament> watch_tournament(const TournamentSetup& setup, bool as_show, bool recall_setup,
                                             const std::stop_token& stop) {
    require_window();
    return the_window().show_tournament(setup, as_show, recall_setup, stop);
}

void watch_file(const std::filesystem::path& file) {
    the_window().show_file(file);
}

void watch_replay(const std::shared_ptr<const Recording>& recording, std::optional<Moment> start) {
    require_window();
    the_window().show_replay(recording, start);
}

void export_picture(const std::shared_ptr<const Recording>& recording, Moment moment,
                    const std::filesystem::path& file) {
    the_window().export_picture(recording, moment, file);
}

}  // namespace tankyard::arena
