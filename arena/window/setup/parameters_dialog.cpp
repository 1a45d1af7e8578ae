#include "window/setup/parameters_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/scene/short_names.hpp"
#include "support/text.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {

ParametersDialog::ParametersDialog(const CheckedBot& bot)
    : title_("Parameters of " + short_name(bot.name)), argument_(parse_bot_argument(bot.argument)) {
    for (size_t member = 0; member < bot.parameters.size(); ++member) {
        const std::vector<NamedText>& given = argument_.members.at(member).parameters;
        for (const DeclaredParameter& declared : bot.parameters[member]) {
            const auto found = std::ranges::find(given, declared.name, &NamedText::name);
            settings_.push_back({member, declared, found == given.end() ? "" : found->text});
        }
    }
}

ParametersDialog::Outcome ParametersDialog::frame(const Keys& keys) {
    constexpr double row_height = 42;
    const Dialog dialog({760, 140 + row_height * static_cast<double>(std::min<size_t>(settings_.size(), 11))},
                        title_);
    Box box = dialog.content();
    Box buttons = box.take_bottom(36, 12);
    rows(box, "parameters", settings_.size(), row_height, [&](size_t i, Box row) {
        auto& [member, declared, value] = settings_[i];
        const std::string label = argument_.members.size() == 1
                                      ? declared.name
                                      : fmt::format("{} of tank {}", declared.name, member + 1);
        text(row.take_left(180, 8), label, Face::strong, theme::ink);
        text_field(row.take_left(160, 14).with_height(32), label.c_str(), value,
                   declared.default_value.c_str());
        text(row, declared.allowed, Face::small, theme::muted);
        explain(row, declared.allowed);
    });
    Outcome outcome = Outcome::open;
    if (button(buttons.take_right(100, 8), "Apply", Emphasis::primary)) outcome = Outcome::applied;
    if (button(buttons.take_right(130, 8), "Add as a copy")) outcome = Outcome::copied;
    if (button(buttons.take_right(90, 8), "Cancel") ||
        std::ranges::count(keys.pressed, key::escape, &Keys::Press::key) > 0)
        outcome = Outcome::cancelled;
    text(buttons, "An empty field keeps its default.", Face::small, theme::faint);
    return outcome;
}

std::string ParametersDialog::argument() const {
    BotArgument changed = argument_;
    for (NamedBot& member : changed.members) member.parameters.clear();
    for (const auto& [member, declared, value] : settings_) {
        if (!trimmed(value).empty())
            changed.members[member].parameters.push_back({declared.name, std::string(trimmed(value))});
    }
    return (changed.label.empty() ? "" : changed.label + '=') + portable_text(changed);
}

}  // namespace tankyard::arena::window
