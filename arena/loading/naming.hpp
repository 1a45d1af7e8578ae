#pragma once

#include <map>
#include <set>

#include "loading/bot_argument.hpp"

namespace tankyard::arena {

class UniqueNames {
public:
    /// Printable, and numbered from "#2" if it has been given out before.
    std::string unique(const std::string& wanted);

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
};

struct EntrantNames {
    std::string name;
    /// By member.
    std::vector<std::string> tanks;
};

/// Printable and unique names: each bot's file or folder, with its parameters. Different bots of one name
/// gain their parent folders, or else their extensions; repeats are numbered from "#2"; a label overrides.
std::vector<EntrantNames> name_entrants(const std::vector<BotArgument>& arguments);

}  // namespace tankyard::arena
