#include "course/which_bot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "course/bot_parts.hpp"
#include "course/contents/wording.hpp"
#include "course/platforms.hpp"
#include "course/roster/name_keys.hpp"

namespace tankyard::arena {
namespace {

std::string why_undecided(const std::vector<std::string>& bots, SettledBy settled_by) {
    const char* cure = settled_by == SettledBy::argument ? "name the file of one"
                       : settled_by == SettledBy::roster ? "name one in the roster's column \"file\""
                                                         : "name one in a --roster's column \"file\"";
    return fmt::format("it holds several bots: {}; {}", some_of(short_names(bots)), cure);
}

}  // namespace

void choose_bot(Draft& draft, const Attempt& attempt, SettledBy settled_by, const std::string& file) {
    Entry& entry = draft.entry;
    entry.submission.file = attempt.shown;
    draft.add_notes(attempt.notes);
    if (attempt.candidates.empty()) {
        entry.status = EntryStatus::rejected;
        entry.reason = why_no_bot(attempt);
        return;
    }
    std::vector<const Candidate*> remaining;
    for (const Candidate& bot : attempt.candidates) {
        if (!bot.is_left_out()) remaining.push_back(&bot);
    }
    // NAME/NAME.cpp is a bot wherever it lies. Students call a draft after their project, though.
    const auto is_namesake = [&](const Candidate* bot) {
        return bot->root != bot->path &&
               (settled_by == SettledBy::argument ||
                (bot->robot.empty() && bot->path.parent_path() == bot->root && !bot->is_unpacked)) &&
               name_key(bot->path.stem().string()) == name_key(bot->root.filename().string());
    };
    for (const Candidate* bot : remaining) entry.candidates.push_back(bot->shown);
    if (std::ranges::count_if(remaining, is_namesake) == 1)
        std::erase_if(remaining, std::not_fn(is_namesake));
    if (!file.empty()) remaining = candidates_named(attempt, file);
    if (remaining.size() == 1) {
        set_bot(draft, *remaining.front(), attempt);
        if (!draft.built.path.empty()) entry.candidates.push_back(draft.built.shown);
        draft.add_notes(notes_on_choice(*remaining.front(), attempt));
        return;
    }
    entry.status = EntryStatus::undecided;
    entry.reason = remaining.empty() ? fmt::format("the roster's file {} is none of its bots, which are {}",
                                                   in_quotes(file), some_of(short_names(entry.candidates)))
                                     : why_undecided(entry.candidates, settled_by);
}

void set_bot(Draft& draft, const Candidate& bot, const Attempt& attempt) try {
    draft.entry.members = bots_of(bot, attempt);
    draft.entry.plays = bot.shown;
    for (const Candidate& other : attempt.candidates) {
        if (bot.robot.empty() || other.robot != bot.robot || &other == &bot) continue;
        draft.entry.has_source |= extension_of(other.path) == ".java";
        const bool is_better = draft.built.path.empty() || extension_of(draft.built.path) == ".class";
        if (extension_of(bot.path) == ".java" && extension_of(other.path) != ".java" && is_better)
            draft.built = static_cast<const HandedFile&>(other);
    }
} catch (const InputError& error) {
    draft.reject(error);
}

std::vector<const Candidate*> candidates_named(const Attempt& attempt, const std::string& file) {
    std::string wanted = '/' + case_folded(file.starts_with("./") ? file.substr(2) : file);
    if (wanted.ends_with('/')) wanted.pop_back();
    const auto those = [&](const auto& is_named) {
        std::vector<const Candidate*> named;
        for (const Candidate& bot : attempt.candidates) {
            if (is_named('/' + case_folded(bot.shown), bot)) named.push_back(&bot);
        }
        const auto is_left_out = [](const Candidate* bot) { return !bot->left_out.empty(); };
        if (!std::ranges::all_of(named, is_left_out)) std::erase_if(named, is_left_out);
        return named;
    };
    const auto exact =
        those([&](const std::string& shown, const Candidate&) { return wanted.ends_with(shown); });
    return !exact.empty() ? exact : those([&](const std::string& shown, const Candidate& bot) {
        const std::string own = case_folded(without_resubmission_mark(parse_upload_name(bot.shown).file));
        // The path may begin above the entry.
        const size_t entry = wanted.find(shown.substr(0, shown.find('/', 1) + 1));
        const std::string below = entry == wanted.npos ? wanted : wanted.substr(entry);
        return (shown + '/').find(below + '/') != shown.npos || wanted == '/' + own ||
               ('.' + case_folded(bot.robot)).ends_with('.' + wanted.substr(1));
    });
}

}  // namespace tankyard::arena
