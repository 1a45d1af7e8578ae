#include "window/ui/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "support/errors.hpp"
#include "system/files.hpp"

namespace tankyard::arena::window {
namespace {

constexpr size_t max_extra_characters = 1000;
constexpr size_t max_font_file_bytes = size_t{64} << 20U;
constexpr std::string_view own_symbols = "…·±×°−–";

struct FaceStyle {
    /// In fontconfig's syntax.
    const char* pattern;
    double size;
    double tracking = 0;
};

constexpr const char* regular_pattern = "Inter,DejaVu Sans,sans\\-serif:medium";
constexpr const char* bold_pattern = "Inter,DejaVu Sans,sans\\-serif:bold";

constexpr std::array<FaceStyle, face_count> face_styles{{{bold_pattern, 12.5, 0.9},
                                                         {regular_pattern, 14.5},
                                                         {bold_pattern, 14.5},
                                                         {regular_pattern, 17},
                                                         {bold_pattern, 17},
                                                         {"DejaVu Sans Mono,monospace", 14},
                                                         {bold_pattern, 23},
                                                         {bold_pattern, 36},
                                                         {bold_pattern, 54},
                                                         {bold_pattern, 84}}};

/// The characters to take from one font file, as Dear ImGui's ranges.
struct FontShare {
    std::string file;
    int index = 0;
    std::vector<uint16_t> ranges;
};

/// Dear ImGui draws only plain outlines.
bool is_drawable(FcPattern* font) {
    FcBool outline = FcFalse;
    FcBool colour = FcFalse;
    FcChar8* format = nullptr;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_COLOR, 0, &colour);
    if (!outline || colour || FcPatternGetString(font, FC_FONTFORMAT, 0, &format) != FcResultMatch)
        return false;
    const std::string_view name = reinterpret_cast<const char*>(format);
    return name == "TrueType" || name == "CFF";
}

bool is_font_container(const std::filesystem::path& file) {
    return file.extension() == ".ttf" || file.extension() == ".otf" || file.extension() == ".ttc";
}

/// Deals the characters among the fonts that suit `pattern`, best first.
std::vector<FontShare> share_out(const char* pattern, std::set<char32_t> characters) {
    const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>(pattern)), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> sorted(
        FcFontSort(nullptr, wanted.get(), FcTrue, nullptr, &result), FcFontSetDestroy);
    std::vector<FontShare> shares;
    for (int i = 0; sorted && i < sorted->nfont && !characters.empty(); ++i) {
        FcPattern* font = sorted->fonts[i];
        FcCharSet* covered = nullptr;
        FcChar8* file = nullptr;
        if (!is_drawable(font) || FcPatternGetCharSet(font, FC_CHARSET, 0, &covered) != FcResultMatch ||
            FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) {
            continue;
        }
        FontShare share{reinterpret_cast<const char*>(file), 0, {}};
        if (!is_font_container(share.file)) continue;
        FcPatternGetInteger(font, FC_INDEX, 0, &share.index);
        // The high bits name an instance of a variable font.
        share.index &= 0xffff;
        std::erase_if(characters, [&](char32_t character) {
            if (!FcCharSetHasChar(covered, character)) return false;
            share.ranges.insert(share.ranges.end(), 2, static_cast<uint16_t>(character));
            return true;
        });
        if (!share.ranges.empty()) shares.push_back(std::move(share));
    }
    return shares;
}

}  // namespace

double Fonts::size(Face face) {
    return face_styles[static_cast<size_t>(face)].size;
}

void Fonts::need(std::string_view text) {
    while (!text.empty() && characters_.size() < max_extra_characters) {
        FcChar32 character = static_cast<unsigned char>(text.front());
        int length = 1;
        if (character >= 0x80) {
            length = FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(text.data()), &character,
                                  static_cast<int>(std::min<size_t>(text.size(), 4)));
            if (length > 0 && character <= 0xffff && characters_.insert(character).second) grown_ = true;
        }
        text.remove_prefix(static_cast<size_t>(std::max(length, 1)));
    }
}

std::string* Fonts::bytes_of(const std::string& file) {
    try {
        if (!files_.contains(file)) files_.emplace(file, read_file(file, max_font_file_bytes));
        return &files_.at(file);
    } catch (const InputError&) {
        return nullptr;
    }
}

void Fonts::build(ImFontAtlas& atlas, double scale) {
    need(own_symbols);
    std::set<char32_t> characters = characters_;
    for (char32_t character = ' '; character <= '~'; ++character) characters.insert(character);
    characters.insert(U'\ufffd');
    atlas.Clear();
    ranges_.clear();
    for (size_t face = 0; face < face_count; ++face) {
        const FaceStyle& style = face_styles[face];
        ImFontConfig config;
        config.SizePixels = static_cast<float>(style.size * scale);
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = config.SizePixels < 30 ? 2 : 1;
#if IMGUI_VERSION_NUM < 19180
        config.GlyphExtraSpacing.x = static_cast<float>(style.tracking * scale);
#elif IMGUI_VERSION_NUM >= 19190
        config.GlyphExtraAdvanceX = static_cast<float>(style.tracking * scale);
#endif
        for (FontShare& share : share_out(style.pattern, characters)) {
            std::string* bytes = bytes_of(share.file);
            if (!bytes) continue;
            share.ranges.push_back(0);
            config.FontNo = share.index;
            fonts_[face] =
                atlas.AddFontFromMemoryTTF(bytes->data(), static_cast<int>(bytes->size()), config.SizePixels,
                                           &config, ranges_.emplace_back(std::move(share.ranges)).data());
            config.MergeMode = true;
        }
        if (!config.MergeMode) {
            config.FontDataOwnedByAtlas = true;
            fonts_[face] = atlas.AddFontDefault(&config);
        }
    }
    atlas.Build();
    grown_ = false;
    scale_ = scale;
}

}  // namespace tankyard::arena::window
