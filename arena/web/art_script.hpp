#pragma once

#include <string>

namespace tankyard::arena {

/// core/scene/art as the JavaScript constant ART, whose types are in viewer/art.d.ts.
std::string art_script();

}  // namespace tankyard::arena
