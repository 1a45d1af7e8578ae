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

Admitted ClassFlags::admit(const std::vector<std::string>& arguments, const std::filesystem::path& database,
                           const PlayOptions& options, const std::stop_token& stop) const {
    Admitted admitted = admit_entries(arguments, options, stop);
    if (has_roster()) enrol(admitted, students_);
    if (fall_back_) fall_back_to_stored(admitted, database, options);
    return admitted;
}

}  // namespace tankyard::arena
