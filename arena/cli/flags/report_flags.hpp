// The flags that choose a report, shared by `tournament` and `rankings`.
#pragma once

#include "cli/arguments/command.hpp"
#include "tournament/report/reports.hpp"

namespace tankyard::arena {

class ReportFlags {
public:
    void declare(Arguments& arguments);

    /// InputError if they clash, or could not be met after the work. `database` is empty if there is none.
    void check(const std::filesystem::path& database) const;

    /// Prints the report, and writes the HTML. `database` may be null unless needs_database().
    void give(const Report& report, const Database* database) const;

    bool needs_database() const { return per_ == Per::battle || per_ == Per::round; }
    bool wants_table() const { return !json_ && !csv_ && !per_; }

private:
    enum class Per { bot, pair, battle, round };

    bool json_ = false;
    bool csv_ = false;
    std::optional<Per> per_;
    std::optional<std::filesystem::path> html_;
};

/// For output that has no place for them.
void log_rejections(const std::vector<Rejection>& rejected);

}  // namespace tankyard::arena
