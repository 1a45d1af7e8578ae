#include "window/panels/file_dialog.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "support/text.hpp"
#include "window/ui/name_text.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_files_examined = 10'000;

}  // namespace

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home && home[0] ? home : "/";
}

std::string with_home_expanded(std::string_view typed) {
    std::string expanded;
    for (size_t at = 0; at < typed.size(); ++at) {
        const bool is_home = typed[at] == '~' && (at == 0 || typed[at - 1] == '+' || typed[at - 1] == '=') &&
                             (at + 1 == typed.size() || typed[at + 1] == '/');
        expanded += is_home ? home_folder().string() : std::string(1, typed[at]);
    }
    return expanded;
}

void FileDialog::open(Request request) {
    typed_ = request.name;
    request_ = std::move(request);
    wants_focus_ = !typed_.empty();
    std::error_code error;
    enter(folder_.empty() ? fs::current_path(error) : folder_);
}

void FileDialog::enter(const fs::path& folder) {
    folder_ = folder.lexically_normal();
    if (!folder_.has_filename()) folder_ = folder_.parent_path();
    entries_.clear();
    problem_.clear();
    replacing_.clear();
    std::error_code error;
    size_t examined = 0;
    for (fs::directory_iterator item(folder_, error), end; !error && item != end; item.increment(error)) {
        if (++examined > max_files_examined) {
            problem_ = "Only 10,000 of this folder's files were looked at; type the name of any other.";
            break;
        }
        std::error_code ignored;
        const std::string name = item->path().filename();
        const bool is_file = !item->is_directory(ignored);
        const std::string_view kind = !is_file                         ? "folder"
                                      : item->is_regular_file(ignored) ? request_->describe(item->path())
                                                                       : "";
        if (!name.starts_with('.') && !kind.empty()) entries_.push_back({is_file, name, kind});
    }
    if (error) problem_ = "This folder cannot be listed: " + error.message();
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::pair(entry.is_file, capitals(entry.name)); });
}

void FileDialog::frame(const Keys& keys) {
    if (!request_) return;
    const Dialog dialog({760, 600}, request_->title);
    Box box = dialog.content();
    places(box.take_top(30, 8));
    Box buttons = box.take_bottom(36, 10);
    const Box field = box.take_bottom(32, 10);
    listing(box);
    if (std::exchange(wants_focus_, false)) focus_next_field();
    bool accepted = text_field(field, "Name", typed_, "A name, or a path such as ~/bots");
    const bool takes_folder = request_->purpose == Purpose::open_file_or_folder && trimmed(typed_).empty();
    const std::string verb =
        !replacing_.empty() ? "Replace" : request_->verb + (takes_folder ? " this folder" : "");
    accepted = button(buttons.take_right(140, 8), verb, Emphasis::primary) || accepted;
    bool cancelled = button(buttons.take_right(90, 8), "Cancel");
    paragraph(buttons, problem_, Face::small, theme::bad);
    for (const Keys::Press& press : keys.pressed) {
        accepted = accepted || press.key == key::enter;
        cancelled = cancelled || press.key == key::escape;
    }
    if (std::exchange(wants_accept_, false) || accepted) accept();
    if (cancelled) request_.reset();
}

void FileDialog::places(Box box) {
    if (button(box.take_left(56, 6), "Up")) enter(folder_.parent_path());
    if (button(box.take_left(66, 12), "Home")) enter(home_folder());
    // A long path keeps its end.
    std::string path = printable(folder_.string());
    while (text_width(path, Face::small) > box.width && path.find('/', 4) != std::string::npos)
        path = "…" + path.substr(path.find('/', 4));
    text(box, path, Face::small, theme::muted);
}

void FileDialog::listing(Box box) {
    fill(box, theme::backdrop, 8);
    if (entries_.empty()) text(box, "Nothing here that suits", Face::body, theme::faint, Align::centre);
    std::optional<Entry> clicked;
    rows(box.inset(4), folder_.c_str(), entries_.size(), 28, [&](size_t i, Box row) {
        const Entry& entry = entries_[i];
        if (row_button(row, "entry", entry.name == typed_)) clicked = entry;
        row = row.inset(10, 0);
        text(row.take_right(130, 8), entry.kind, Face::small, theme::faint, Align::right);
        name_text(row, printable(entry.name) + (entry.is_file ? "" : "/"), Face::body,
                  entry.is_file ? theme::ink : theme::info);
    });
    if (!clicked) return;
    if (!clicked->is_file) {
        if (request_->name.empty()) typed_.clear();
        return enter(folder_ / clicked->name);
    }
    // A second click chooses it.
    if (std::exchange(typed_, clicked->name) == clicked->name) wants_accept_ = true;
}

void FileDialog::accept() {
    const Purpose purpose = request_->purpose;
    const std::string name = with_home_expanded(trimmed(typed_));
    if (name.empty() && purpose != Purpose::open_file_or_folder) {
        problem_ = "Click a file, or type a name.";
        return;
    }
    fs::path path = name.empty() ? folder_ : (folder_ / name).lexically_normal();
    std::error_code error;
    if (!name.empty() && fs::is_directory(path, error) &&
        (purpose != Purpose::make_folder || name.ends_with('/'))) {
        typed_ = request_->name;
        return enter(path);
    }
    const fs::path extension = fs::path(request_->name).extension();
    if (purpose == Purpose::save_file && path.extension() != extension) path += extension;
    const bool exists = fs::exists(path, error);
    const std::string quoted = in_quotes(path.filename().string());
    if (purpose == Purpose::save_file && exists && std::exchange(replacing_, path) != path) {
        problem_ = quoted + " exists already. Replace it, or type another name.";
    } else if (!exists && (purpose == Purpose::open_file || purpose == Purpose::open_file_or_folder)) {
        problem_ = "There is no " + quoted + " there.";
    } else {
        std::exchange(request_, std::nullopt)->chosen(path);
    }
}

}  // namespace tankyard::arena::window
