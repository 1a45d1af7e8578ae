#include "course/decisions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/arguments.hpp"
#include "course/contents/likeness.hpp"
#include "course/drafter.hpp"
#include "course/entry_names.hpp"
#include "course/sorting.hpp"
#include "support/errors.hpp"
#include "system/cache_folder.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_entries = 10'000;

/// Where a robot's source does not compile, its jar or class plays.
std::vector<Entry> prepare_drafts(std::vector<Draft>& drafts, const EntryOptions& options,
                                  const std::stop_token& stop) {
    std::vector<Entry> entries;
    entries.reserve(drafts.size());
    for (Draft& draft : drafts) entries.emplace_back(std::move(draft.entry)).argument = draft.position;
    // Before any is compiled or examined, which would take minutes.
    const auto count = static_cast<size_t>(std::ranges::count(entries, EntryStatus::ready, &Entry::status));
    if (options.expand_folders && count > max_entrants)
        throw InputError(
            fmt::format("{} entrants are too many; the limit is {}, so enter fewer", count, max_entrants));
    prepare_entries(entries, options, stop);
    for (size_t index = 0; index < entries.size(); ++index) {
        Entry& entry = entries[index];
        const HandedFile& built = drafts[index].built;
        if (entry.status != EntryStatus::rejected || built.path.empty()) continue;
        std::string& note = entry.submission.note;
        note += fmt::format("{}{} plays, which may be older than {}, since {}", note.empty() ? "" : " ",
                            built.shown, entry.plays, entry.reason);
        entry = {entry.names, {{built.path, {}}}, "",   entry.submission, EntryStatus::ready, "",
                 built.shown, entry.candidates,   true, entry.argument};
    }
    prepare_entries(entries, options, stop);
    return entries;
}

}  // namespace

std::vector<Entry> decide_entries(const std::vector<std::string>& arguments, const Course& course,
                                  const EntryOptions& options, const std::stop_token& stop) {
    const Owners owners(course.roster);
    auto [downloads, samples] = read_arguments(arguments, course, owners, options, stop);
    owners.assign(downloads);
    const std::vector<Person> people = gather_people(downloads, course.roster);

    Attempts attempts(course.encoding, stop);
    Drafter drafter(course.roster, downloads, attempts);
    for (const HandIn& sample : samples) drafter.add_typed(sample);
    for (const Download& download : downloads) {
        for (const HandIn& hand_in : download.hand_ins) {
            if (hand_in.is_nobodys()) drafter.add_nobodys(hand_in);
        }
    }
    for (const Person& person : people) drafter.add_person(person);
    if (drafter.drafts.size() > max_entries + course.roster.rows.size())
        throw InputError("there are more than 10,000 entries; enter fewer");
    if (attempts.has_unpacked() || std::ranges::any_of(downloads, &Download::date)) drop_stale_from_cache();

    sort_keeping_ties(drafter.drafts, &Draft::position);
    name_entries(drafter.drafts);
    std::vector<Entry> entries = prepare_drafts(drafter.drafts, options, stop);
    flag_entries(entries);
    return entries;
}

std::string reason_naming_file(const Entry& entry) {
    const std::string& file = entry.submission.file;
    const bool is_named = entry.reason.substr(0, entry.reason.find('\n')).find(file) != std::string::npos;
    return is_named ? entry.reason : fmt::format("'{}': {}", file, entry.reason);
}

}  // namespace tankyard::arena
