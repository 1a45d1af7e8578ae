#include "cli/flags/class_flags.hpp"

#include "support/errors.hpp"
#include "tournament/course/enrolment.hpp"
#include "tournament/course/fall_back.hpp"

namespace tankyard::arena {

void ClassFlags::declare(Arguments& arguments) {
    arguments.section("A class");
    arguments.option("--roster", "FILE", "A CSV of who the entries belong to, and the names to show",
                     Arguments::store(file_));
    arguments.flag("--fall-back", "Let a broken entry's last working version in --db play instead",
                   fall_back_);
}

void ClassFlags::check(const std::filesystem::path& database) {
    if (fall_back_ && database.empty())
        throw InputError("--fall-back finds earlier versions in a results database; add --db FILE");
    if (has_roster()) students_ = read_class_list(file_);
}

void ClassFlags::apply(Roster& roster, const std::filesystem::path& database,
                       const PlayOptions& options) const {
    if (has_roster()) enrol(roster, students_);
    if (fall_back_) fall_back_to_stored(roster, database, options);
}

}  // namespace tankyard::arena
