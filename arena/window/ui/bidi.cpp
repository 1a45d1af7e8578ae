#include "window/ui/bidi.hpp"

#include <fribidi.h>

#include "core/scene/short_names.hpp"
#include "support/text.hpp"

namespace tankyard::arena::window {
namespace {

std::string reordered_line(const std::string& line) {
    std::vector<FriBidiChar> logical(line.size() + 1);
    const FriBidiStrIndex length = fribidi_charset_to_unicode(
        FRIBIDI_CHAR_SET_UTF8, line.c_str(), static_cast<FriBidiStrIndex>(line.size()), logical.data());
    std::vector<FriBidiChar> visual(static_cast<size_t>(length));
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    if (visual.empty() ||
        !fribidi_log2vis(logical.data(), length, &direction, visual.data(), nullptr, nullptr, nullptr))
        return line;
    // The filler stands where two letters have become one ligature.
    std::erase_if(visual, [](FriBidiChar character) {
        return character == FRIBIDI_CHAR_FILL || character == FRIBIDI_CHAR_FSI ||
               character == FRIBIDI_CHAR_PDI;
    });
    std::string bytes(4 * visual.size() + 1, '\0');
    bytes.resize(static_cast<size_t>(fribidi_unicode_to_charset(
        FRIBIDI_CHAR_SET_UTF8, visual.data(), static_cast<FriBidiStrIndex>(visual.size()), bytes.data())));
    return bytes;
}

}  // namespace

std::string in_visual_order(std::string_view text) {
    if (!may_be_right_to_left(text) && text.find(isolate_start) == text.npos) return std::string(text);
    std::vector<std::string> lines = split(text, '\n');
    for (std::string& line : lines) line = reordered_line(line);
    return joined(lines, "\n");
}

}  // namespace tankyard::arena::window
