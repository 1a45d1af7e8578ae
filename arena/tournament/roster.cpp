#include "tournament/roster.hpp"

#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {

Roster admit_roster(const std::vector<std::string>& entries, Format format, const PlayOptions& options,
                    const std::stop_token& stop) {
    if (format != Format::gauntlet) return admit_entries(entries, options, stop);
    if (entries.empty()) throw InputError("a gauntlet needs its challenger, and then the bots that it meets");
    const EntrantPtr challenger = admit_bots({entries.front()}, options, stop).front();
    Roster roster = admit_entries(entries, options, stop);
    if (!roster.entrants.empty() && roster.entrants.front()->spec == challenger->spec) return roster;
    const std::string reason =
        roster.rejected.empty() ? "name one bot first" : roster.rejected.front().reason;
    throw InputError("a gauntlet's first bot is its challenger, and " + in_quotes(entries.front()) +
                     " cannot play: " + reason);
}

}  // namespace tankyard::arena
