#pragma once

#include <SFML/System/Err.hpp>
#include <sstream>

namespace tankyard::arena::window {

/// While it lasts, SFML's remarks, such as that there is no vertical sync, are kept from the terminal.
struct SfmlRemarks {
    std::ostringstream text;
    std::streambuf* usual = sf::err().rdbuf(text.rdbuf());

    ~SfmlRemarks() { sf::err().rdbuf(usual); }
};

}  // namespace tankyard::arena::window
