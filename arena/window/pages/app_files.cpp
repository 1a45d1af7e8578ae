// The part of App that opens and saves files.
#include "system/files.hpp"
#include "window/pages/app.hpp"
#include "window/panels/notices.hpp"
#include "window/playback/save_replay.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double message_lasts_seconds = 6;
constexpr size_t max_open_problem_bytes = 4000;

std::string saved(const std::filesystem::path& file) {
    return "Saved " + printable(file.string());
}

}  // namespace

void App::file_buttons(Box& strip) {
    if (title_bar_button(strip, "Open…")) ask_to_open();
    if (saving_.is_busy())
        return void(text(strip.take_right(70, 6), "Saving…", Face::small_strong, theme::info));
    if (battle_on_show()) {
        if (title_bar_button(strip, "Save replay…")) ask_to_save_replay();
    } else if (view_ && view_->shows_results() && !setup_kind_) {
        if (title_bar_button(strip, "Save report…")) {
            if (!source_->snapshot()->ended)
                return void(problem_ = "The report can be saved when the tournament has finished.");
            ask_to_save("Save the report", "report.html",
                        [source = source_](const std::filesystem::path& file, const std::stop_token&) {
                            write_file(file, source->html_report());
                            return saved(file);
                        });
        }
        if (title_bar_button(strip, "Play as a show")) present(source_, true);
    }
}

void App::ask_to_open() {
    files_.open({"Open a replay, a battle file or a results database", "Open", FileDialog::Purpose::open_file,
                 describe_saved_file, [this](const std::filesystem::path& file) {
                     problem_.clear();
                     opening_.start([file, options = defaults_.play](const std::stop_token& stop) {
                         return open_file(file, options, stop);
                     });
                 }});
}

void App::ask_to_save_replay() {
    ask_to_save("Save the replay", "battle.replay",
                [recording = battle_on_show()->recording()](const std::filesystem::path& file,
                                                            const std::stop_token& stop) {
                    const bool whole = save_replay(recording, file, stop);
                    return saved(file) + (whole ? "" : ", as far as the battle has got");
                });
}

void App::ask_to_save(std::string_view what, std::string name,
                      std::function<std::string(const std::filesystem::path&, const std::stop_token&)> save) {
    const auto describe = [extension =
                               std::filesystem::path(name).extension()](const std::filesystem::path& file) {
        return std::string_view(file.extension() == extension ? "file" : "");
    };
    files_.open({std::string(what), "Save", FileDialog::Purpose::save_file, describe,
                 [this, save = std::move(save)](const std::filesystem::path& file) {
                     problem_.clear();
                     saving_.start(std::bind_front(save, file));
                 },
                 std::move(name)});
}

void App::messages(Box& page, double seconds) {
    if (auto message = saving_.take(problem_)) {
        message_ = std::move(*message);
        message_seconds_ = message_lasts_seconds;
    }
    message_seconds_ -= seconds;
    if (opening_.is_busy()) notice(page, theme::info, "Opening…");
    if (message_seconds_ > 0) notice(page, theme::good, message_);
    if (problem_.empty()) return;
    const Box dismiss = Box(page).take_top(32).take_right(90);
    notice(page, theme::bad, "That could not be done", shortened(problem_, max_open_problem_bytes));
    if (button(dismiss, "Dismiss")) problem_.clear();
}

}  // namespace tankyard::arena::window
