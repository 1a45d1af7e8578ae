// --roster, --encoding and --fall-back.
#pragma once

#include "cli/arguments/command.hpp"
#include "runner/admission.hpp"

namespace tankyard::arena {

class ClassFlags {
public:
    /// A command that has no database does without --fall-back.
    void declare(Arguments& arguments, bool has_database = true);

    /// Reads the roster, before any long work. `database` is empty if there is none.
    void check(const std::filesystem::path& database);

    /// admit_entries(), with the roster, and with earlier versions from `database` if they were asked for.
    Admitted admit(const std::vector<std::string>& arguments, const std::filesystem::path& database,
                   const PlayOptions& options, const std::stop_token& stop) const;

    const Course& course() const { return course_; }
    bool has_roster() const { return !file_.empty(); }

private:
    std::filesystem::path file_;
    Course course_;
    bool fall_back_ = false;
};

}  // namespace tankyard::arena
