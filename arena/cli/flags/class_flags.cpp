#include "cli/flags/class_flags.hpp"

#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/encoding.hpp"
#include "tournament/fall_back.hpp"

namespace tankyard::arena {

void ClassFlags::declare(Arguments& arguments, bool has_database) {
    arguments.section("A class");
    arguments.option("--roster", "FILE", "A CSV of who the entries belong to, and the names to show",
                     Arguments::store(file_));
    arguments.option(
        "--encoding", "NAME", "That of a roster, or of a zip's names, that is not Unicode",
        [this](const std::string& name) {
            if (!is_known_encoding(name))
                throw InputError("--encoding must be a name such as windows-1252 or cp850, not " +
                                 in_quotes(name) + "; `iconv -l` lists them");
            course_.encoding = name;
        });
    if (!has_database) return;
    arguments.flag("--fall-back", "Let a broken entry's last working version in --db play instead",
                   fall_back_);
}

void ClassFlags::check(const std::filesystem::path& database) {
    if (fall_back_ && database.empty())
        throw InputError("--fall-back finds earlier versions in a results database; add --db FILE");
    if (has_roster()) course_.roster = read_roster(file_, course_.encoding);
}

Admitted ClassFlags::admit(const std::vector<std::string>& arguments, const std::filesystem::path& database,
                           const PlayOptions& options, const std::stop_token& stop) const {
    Admitted admitted = admit_entries(arguments, options, stop, course_);
    if (fall_back_) fall_back_to_stored(admitted, database, options);
    return admitted;
}

}  // namespace tankyard::arena
