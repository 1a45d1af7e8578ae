#include "web/art_script.hpp"

#include <fmt/format.h>

#include <array>

#include "core/scene/art.hpp"
#include "core/scene/scene.hpp"
#include "support/text.hpp"

namespace tankyard::arena::art {
namespace {

/// A JavaScript expression. Structs are taken apart whole, so a new field does not compile until it is here.
struct Js {
    std::string text;

    Js(const char* word) : text(fmt::format("\"{}\"", word)) {}
    Js(bool flag) : text(flag ? "true" : "false") {}
    Js(double number) : text(fmt::format("{:.4g}", number)) {}
    Js(Angle angle) : Js(angle.degrees()) {}
    Js(Vec2 point) : Js({{"x", point.x}, {"y", point.y}}) {}
    Js(Colour colour)
        : Js(std::vector{255 * colour.red, 255 * colour.green, 255 * colour.blue, colour.alpha}) {}
    Js(Scaled amount) : Js(std::vector{amount.base, amount.per_power}) {}
    Js(Tint tint) : Js({{"towards", tint.towards}, {"share", tint.share}}) {}

    Js(std::initializer_list<std::pair<const char*, Js>> fields) {
        for (const auto& [name, value] : fields)
            text += fmt::format("{}{}:{}", text.empty() ? '{' : ',', name, value.text);
        text += '}';
    }

    template <class Item>
    Js(const std::vector<Item>& items) {
        std::vector<std::string> texts;
        texts.reserve(items.size());
        for (const Item& item : items) texts.push_back(Js(item).text);
        text = fmt::format("[{}]", joined(texts, ","));
    }

    Js(const Piece& piece) {
        constexpr std::array motions{"none", "recoil", "leftTread", "rightTread"};
        constexpr std::array details{"any", "fine", "coarse"};
        // A page has no gun heat.
        const auto& [corners, tint, motion, detail, drop, heats] = piece;
        *this = {{"corners", corners},
                 {"tint", tint},
                 {"motion", motions.at(static_cast<size_t>(motion))},
                 {"detail", details.at(static_cast<size_t>(detail))},
                 {"drop", drop}};
    }

    Js(const Emitter& emitter) {
        constexpr std::array forms{"glow", "disc", "ring", "spark", "jet", "shard"};
        const auto& [form, shines, life, count, size, first_size, ahead, heading, fan, reach, reach_scatter,
                     life_scatter, young, old, opacity, fade] = emitter;
        *this = {{"form", forms.at(static_cast<size_t>(form))},
                 {"shines", shines},
                 {"life", life},
                 {"count", count},
                 {"size", size},
                 {"firstSize", first_size},
                 {"ahead", ahead},
                 {"heading", heading},
                 {"fan", fan},
                 {"reach", reach},
                 {"reachScatter", reach_scatter},
                 {"lifeScatter", life_scatter},
                 {"young", young},
                 {"old", old},
                 {"opacity", opacity},
                 {"fade", fade}};
    }

    Js(const Trail& trail) {
        const auto& [shines, life, width, last_width, tint, opacity] = trail;
        *this = {{"shines", shines},        {"life", life}, {"width", width},
                 {"lastWidth", last_width}, {"tint", tint}, {"opacity", opacity}};
    }

    Js(const ShotArt& shot) {
        const auto& [trail, body, head] = shot;
        *this = {{"trail", trail}, {"body", body}, {"head", head}};
    }
};

Js catalogue_js() {
    const auto& [hull, leader_badge, turret, gun, radar, bullet, missile, effects, marks] = catalogue();
    return {{"hull", hull},
            {"leaderBadge", leader_badge},
            {"turret", turret},
            {"gun", gun},
            {"radar", radar},
            {"bullet", bullet},
            {"missile", missile},
            {"effects", effects},
            {"marks", marks},
            {"shadowWay", shadow_way},
            {"leastFineScale", least_fine_scale},
            {"barrelLength", barrel_length},
            {"recoilLength", recoil_length},
            {"recoilTurns", recoil_turns},
            {"flashShare", flash_share},
            {"flashTurns", flash_turns},
            {"treadOffset", tread_offset},
            {"treadPitch", tread_pitch},
            {"treadReach", tread_reach},
            {"sparkLag", spark_lag},
            {"ringWidth", ring_width},
            {"trailOnset", trail_onset},
            {"burnt", burnt},
            {"scorchRadius", scorch_radius},
            {"wreckThrowBearing", wreck_throw_bearing},
            {"wreckThrow", wreck_throw},
            {"wreckTwist", wreck_twist},
            {"longestEffectTurns", double{Effect::longest_turns}},
            {"backdrop", theme::backdrop},
            {"floor", theme::floor},
            {"marking", theme::marking},
            {"wall", theme::wall},
            {"accent", theme::accent}};
}

}  // namespace
}  // namespace tankyard::arena::art

namespace tankyard::arena {

std::string art_script() {
    return fmt::format("const ART = {};\n", art::catalogue_js().text);
}

}  // namespace tankyard::arena
