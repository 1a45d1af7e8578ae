#include "tournament/course/fall_back.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/log.hpp"
#include "tournament/course/enrolment.hpp"
#include "tournament/rerun/stored_bots.hpp"

namespace tankyard::arena {
namespace {

bool is_same_entry(const StoredEntrant& earlier, const Rejection& now) {
    const std::vector<Student>& before = earlier.submission.students;
    const std::vector<Student>& students = now.submission.students;
    return before.empty() || students.empty() ? earlier.name == now.name : before[0].key == students[0].key;
}

}  // namespace

void fall_back_to_stored(Admitted& admitted, const std::filesystem::path& database_file,
                         const PlayOptions& options) {
    if (Database::is_unused(database_file)) return;
    Database database(database_file, Database::Access::read);
    StoredBots bots(database, options);
    const std::vector<Run> runs = database.runs();
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        if (std::ranges::all_of(admitted.rejected, &Rejection::is_absent)) return;
        database.select_run(run->number);
        const Plan plan = database.plan();
        std::erase_if(admitted.rejected, [&](const Rejection& rejection) {
            const auto earlier = std::ranges::find_if(plan.entrants, [&](const StoredEntrant& entrant) {
                return is_same_entry(entrant, rejection) && !entrant.submission.fell_back;
            });
            if (rejection.is_absent() || earlier == plan.entrants.end()) return false;
            Submission submission = rejection.submission;
            submission.fell_back = true;
            submission.note = trimmed(fmt::format(
                "{} The version of run {} played, since this one cannot: {}",
                submission.note.substr(0, submission.note.find('\n')), run->number, rejection.reason));
            try {
                admitted.entrants.push_back(renamed(*bots.entrant(*earlier), rejection.name, submission));
            } catch (const InputError& error) {
                log_warning(fmt::format("{} cannot fall back to run {}: {}", rejection.name, run->number,
                                        error.what()));
                return false;
            }
            log_warning(fmt::format("{} falls back to its version of run {}: {}", rejection.name, run->number,
                                    rejection.reason.substr(0, rejection.reason.find('\n'))));
            return true;
        });
    }
}

}  // namespace tankyard::arena
