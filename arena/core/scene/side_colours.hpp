// One colour and one mark for each side, which a colour-blind viewer can tell apart too.
#pragma once

#include <optional>
#include <vector>

#include "core/scene/colour.hpp"

namespace tankyard::arena {

/// Brightened, if need be, until it has a contrast of 4.5 with the floor. A projector loses anything dimmer.
Colour legible(Colour colour);

/// Their distance in Oklab, for whichever sees it least: full colour vision, or one of the three
/// dichromacies.
double least_difference(Colour one, Colour other);

/// By side, from the colour that each would like, if any. A side has its wish, made legible, unless that is
/// too like an earlier side's. The others get the theme's colours that differ most from those taken.
std::vector<Colour> deal_side_colours(const std::vector<std::optional<Colour>>& wishes);

/// Its place in art::Catalogue::marks. Sides with the same colour of the theme have different marks, up to
/// 144.
size_t mark_of_side(size_t side);

}  // namespace tankyard::arena
