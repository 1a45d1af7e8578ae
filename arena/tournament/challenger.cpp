#include "tournament/challenger.hpp"

#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {

void require_challenger(const Admitted& admitted, const std::vector<std::string>& arguments,
                        const PlayOptions& options, const std::stop_token& stop) {
    if (arguments.empty())
        throw InputError("a gauntlet needs its challenger, and then the bots that it meets");
    const EntrantPtr challenger = admit_bots({arguments.front()}, options, stop).front();
    if (!admitted.entrants.empty() && admitted.entrants.front()->spec == challenger->spec) return;
    const std::string reason =
        admitted.rejected.empty() ? "name one bot first" : admitted.rejected.front().reason;
    throw InputError("a gauntlet's first bot is its challenger, and " + in_quotes(arguments.front()) +
                     " cannot play: " + reason);
}

}  // namespace tankyard::arena
