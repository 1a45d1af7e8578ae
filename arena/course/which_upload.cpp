#include "course/which_upload.hpp"

#include <algorithm>
#include <functional>

#include "course/contents/wording.hpp"
#include "course/roster/name_keys.hpp"
#include "course/which_bot.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

bool holds_bot(const Attempt& attempt) {
    return !attempt.candidates.empty();
}

/// The student's `file`, or else that of another member of their group. Empty if it names a whole entry,
/// which says only whose that is.
std::string file_named_for(const Person& person, const std::vector<RosterRow>& rows) {
    if (person.row >= rows.size()) return "";
    std::string file = rows[person.row].file;
    for (const size_t row : person.hand_ins.back()->owners) {
        if (file.empty()) file = rows[row].file;
    }
    const std::string last = case_folded(
        fs::path(file.ends_with('/') ? file.substr(0, file.size() - 1) : file).filename().string());
    const auto is_named = [&](const HandIn* one) {
        const bool is_whole = one->uploads.size() == 1 || one->platform() != Platform::none;
        return last == case_folded(one->name) ||
               (is_whole && last == case_folded(one->uploads.back().path.filename().string()));
    };
    return std::ranges::any_of(person.hand_ins, is_named) ? "" : file;
}

/// Has no attempt if none counts. Older hand-ins are not read.
ChosenUpload latest_upload(const Person& person, Attempts& attempts,
                           const std::function<bool(const Attempt&)>& counts) {
    std::vector<const Attempt*> newer;
    for (auto hand_in = person.hand_ins.rbegin(); hand_in != person.hand_ins.rend(); ++hand_in) {
        const std::vector<Attempt>& all = attempts.of(**hand_in);
        for (auto attempt = all.rbegin(); attempt != all.rend(); ++attempt) {
            if (counts(*attempt))
                return {*hand_in, &*attempt, "",
                        notes_on_uploads(*attempt, newer, person.hand_ins.size() + all.size() - 2)};
            newer.push_back(&*attempt);
        }
    }
    return {};
}

/// Whether the `file` that found this upload only chose among several bots, and a later download has a bot.
bool is_outdated(const ChosenUpload& named, const Person& person, Attempts& attempts) {
    const auto replaces = [&](const HandIn* later) {
        return later->download != named.hand_in->download &&
               std::ranges::any_of(attempts.of(*later), holds_bot);
    };
    return std::ranges::count(named.attempt->candidates, false, &Candidate::is_left_out) > 1 &&
           std::any_of(std::ranges::find(person.hand_ins, named.hand_in), person.hand_ins.end(), replaces);
}

}  // namespace

ChosenUpload choose_upload(const Person& person, const Roster& roster, Attempts& attempts) {
    const std::string file = file_named_for(person, roster.rows);
    const auto has_file = [&](const Attempt& one) { return !candidates_named(one, file).empty(); };
    ChosenUpload chosen = file.empty() ? ChosenUpload{} : latest_upload(person, attempts, has_file);
    const bool is_old_choice = chosen.attempt && is_outdated(chosen, person, attempts);
    if (!chosen.attempt || is_old_choice) chosen = latest_upload(person, attempts, holds_bot);
    if (!chosen.attempt) chosen = latest_upload(person, attempts, [](const Attempt&) { return true; });
    chosen.file = is_old_choice ? "" : file;
    if (is_old_choice) chosen.notes.emplace_back("The roster's file chose among an older download's bots.");
    if (!person.doubt.empty())
        chosen.notes.emplace_back("Another download has an entry that may be theirs, and is undecided.");
    return chosen;
}

}  // namespace tankyard::arena
