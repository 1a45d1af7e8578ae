#include "course/contents/leaving_out.hpp"

#include <algorithm>
#include <map>

#include "course/contents/file_contents.hpp"
#include "course/contents/likeness.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

bool is_sample(const Candidate& bot) {
    const auto is_stock_member = [&](const std::string& name) {
        return is_robocodes_sample(name) ||
               (is_robocodes_sample(bot.robot) && name.starts_with("sampleteam."));
    };
    if (!bot.members.empty()) return std::ranges::all_of(bot.members, is_stock_member);
    return is_robocodes_sample(bot.robot) || or_nothing([&] { return !stock_kind_of(bot.path).empty(); });
}

bool is_in_test_or_build(const Candidate& bot) {
    return std::ranges::any_of(bot.path.lexically_relative(bot.root),
                               [](const fs::path& part) { return part == "build" || is_test(part); });
}

/// The same only for copies of a whole bot: the same main file may have other parts beside it.
std::set<std::string> fingerprints_of(const Candidate& bot) {
    std::set<std::string> prints{bot.robot, joined(bot.members, ",")};
    if (!bot.members.empty()) return prints;
    prints.insert(fingerprint_of(is_in_jar(bot.path) ? bot.path.parent_path() : bot.path));
    if (bot.root == bot.path || is_in_jar(bot.path)) return prints;
    for (const fs::path& file : children_of(bot.path.parent_path())) {
        if (kind_of(file) != FileKind::other && !is_folder(file) && extension_of(file) != ".class")
            prints.insert('+' + fingerprint_of(file));
    }
    return prints;
}

}  // namespace

void leave_out_others(std::vector<Candidate>& candidates) {
    const auto leave_out = [&](const char* why, const auto& applies) {
        std::vector<Candidate*> remaining;
        for (Candidate& bot : candidates) {
            if (bot.left_out.empty()) remaining.push_back(&bot);
        }
        if (remaining.size() < 2) return;
        const size_t count = remaining.size();
        std::erase_if(remaining, [&](const Candidate* bot) { return !applies(*bot); });
        for (Candidate* bot : remaining) bot->left_out = remaining.size() < count ? why : "";
    };
    std::set<fs::path> included;
    std::set<std::string> members;
    std::map<std::string, int> nearest;
    for (const Candidate& bot : candidates) {
        if (kind_of(bot.path) == FileKind::tree && candidates.size() > 1)
            included.merge(trees_included_by(bot.path));
        members.insert(bot.members.begin(), bot.members.end());
        int& distance = nearest.try_emplace(bot.robot, 2).first->second;
        distance = std::min(distance, bot.distance_from_source());
    }
    leave_out(as_part, [&](const Candidate& bot) { return included.contains(bot.path); });
    leave_out(as_part,
              [&](const Candidate& bot) { return bot.members.empty() && members.contains(bot.robot); });
    leave_out("samples or templates", is_sample);
    const bool has_source = std::ranges::any_of(candidates, [](const Candidate& bot) {
        return bot.left_out.empty() && kind_of(bot.path) == FileKind::source;
    });
    leave_out(as_built, [&](const Candidate& bot) {
        return kind_of(bot.path) == FileKind::plugin ? has_source
                                                     : bot.distance_from_source() > nearest[bot.robot];
    });
    leave_out("tests or builds", is_in_test_or_build);
    std::set<std::set<std::string>> seen;
    leave_out("copies", [&](const Candidate& bot) {
        return or_nothing([&] { return !seen.insert(fingerprints_of(bot)).second; });
    });
    uint64_t latest = 0;
    for (const Candidate& bot : candidates) latest = std::max(latest, bot.left_out.empty() ? bot.order : 0);
    leave_out("older uploads", [&](const Candidate& bot) { return bot.order < latest; });
}

}  // namespace tankyard::arena
