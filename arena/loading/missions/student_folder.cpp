#include "loading/missions/student_folder.hpp"

#include <algorithm>

#include "loading/compiling/source_set.hpp"
#include "loading/editor_files.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

constexpr const char* progress_file = ".tankyard-learn";
constexpr std::string_view progress_heading = "tankyard-learn 1";
constexpr size_t max_progress_bytes = 65'536;

bool is_taken(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

/// The record is a hidden file, which a copy or an upload easily leaves behind.
bool holds_missions(const std::filesystem::path& folder) {
    return is_taken(folder / progress_file) || std::ranges::any_of(all_missions(), [&](const Mission& it) {
               return is_taken(folder / (it.name + ".md")) &&
                      is_taken(folder / (it.name + it.starter.extension().string()));
           });
}

}  // namespace

std::filesystem::path StudentFolder::nearest() {
    for (const char* folder : {".", "missions"}) {
        if (holds_missions(folder)) return folder;
    }
    std::error_code ignored;
    std::filesystem::path way_up;
    for (auto here = std::filesystem::current_path(ignored); here.has_relative_path();
         here = here.parent_path()) {
        way_up /= "..";
        if (holds_missions(way_up)) return way_up;
    }
    return "missions";
}

StudentFolder::StudentFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    const std::filesystem::path file = folder_ / progress_file;
    if (!is_taken(file)) return;
    const std::vector<std::string> lines = split(read_file(file, max_progress_bytes), '\n');
    if (lines.empty() || trimmed(lines[0]) != progress_heading) {
        throw InputError(in_quotes(file.string()) +
                         " is damaged, or from a newer Tankyard. Delete it to have your missions checked "
                         "again; your bots are kept");
    }
    for (const std::string& line : lines) {
        const std::vector<std::string> words = split(trimmed(line), ' ');
        if (words.size() != 2) continue;
        if (words[0] == "passed") passed_.insert(words[1]);
        if (words[0] == "hint") ++hints_[words[1]];
        if (words[0] == "present") present_ = words[1];
    }
}

std::filesystem::path StudentFolder::bot_for(const Mission& mission) const {
    return (folder_ / (mission.name + mission.starter.extension().string())).lexically_normal();
}

bool StudentFolder::has_begun(const Mission& mission) const {
    return is_taken(bot_for(mission));
}

const Mission* StudentFolder::present() const {
    const std::vector<Mission>& missions = all_missions();
    const auto chosen = std::ranges::find(missions, present_, &Mission::name);
    if (chosen != missions.end()) return &*chosen;
    const auto open = std::ranges::find_if(missions, [this](const Mission& it) { return !has_passed(it); });
    return open == missions.end() ? nullptr : &*open;
}

void StudentFolder::begin(const Mission& mission) {
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    if (error)
        throw InputError("cannot make the folder " + in_quotes(folder_.string()) + ": " + error.message());
    const auto copy = [](const std::filesystem::path& from, const std::filesystem::path& to) {
        if (!is_taken(to)) write_file(to, read_file(from, max_source_bytes));
    };
    copy(mission.starter, bot_for(mission));
    copy(mission.lesson_file, folder_ / (mission.name + ".md"));
    add_editor_files(folder_);
    present_ = mission.name;
    save();
}

void StudentFolder::pass(const Mission& mission) {
    passed_.insert(mission.name);
    const std::vector<Mission>& missions = all_missions();
    const auto next = std::ranges::find_if(
        missions, [&](const Mission& it) { return it.number > mission.number && !has_passed(it); });
    present_ = next == missions.end() ? "" : next->name;
    save();
}

size_t StudentFolder::take_hint(const Mission& mission) {
    size_t& count = hints_[mission.name];
    count = std::min(count + 1, mission.hints.size());
    save();
    return count;
}

void StudentFolder::save() const {
    std::string text = std::string(progress_heading) + '\n';
    for (const std::string& name : passed_) text += "passed " + name + '\n';
    for (const auto& [name, count] : hints_) {
        for (size_t hint = 0; hint < count; ++hint) text += "hint " + name + '\n';
    }
    if (!present_.empty()) text += "present " + present_ + '\n';
    write_file(folder_ / progress_file, text);
}

}  // namespace tankyard::arena
