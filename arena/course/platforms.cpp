#include "course/platforms.hpp"

#include <fmt/format.h>

#include <regex>
#include <vector>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_upload_name_bytes = 255;

enum class UploadField { owner, id, file, order, date, late };

struct Naming {
    Platform platform;
    std::regex pattern;
    /// What each of the pattern's groups holds.
    std::vector<UploadField> fields;
};

/// The first that fits counts.
const std::vector<Naming>& namings() {
    using enum Platform;
    using enum UploadField;
    static const std::vector<Naming> all{
        // Ann Lee_123_assignsubmission_file_bot.cpp
        {moodle, std::regex(R"((.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?)"), {owner, id, file}},
        // Cup_alee_attempt_2026-11-06-10-15-00_bot.cpp
        {blackboard, std::regex(R"((.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt))"), {owner, order, file}},
        // 397063-2557369 - Ann Lee - Sep 24, 2026 926 PM - bot.cpp
        {brightspace,
         std::regex(R"((\d+)-\d+ ?- (.+?) ?- ([^-]*\d{4}[^-]*?)(?: - (.+))?)"),
         {id, owner, date, file}},
        // LATE_anon_aB9cD_456_bot.cpp
        {canvas, std::regex(R"((LATE_)?(anon_[A-Za-z\d]{5})_(?:(\d+)_)?(.+))"), {late, owner, order, file}},
        // leeann_LATE_123_456_bot-1.cpp
        {canvas,
         std::regex(R"((.+?)_(LATE_|late_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html)))"),
         {owner, late, id, order, file, file}},
    };
    return all;
}

uint64_t digits_as_number(const std::string& text) {
    uint64_t number = 0;
    for (const char letter : text) {
        if (letter >= '0' && letter <= '9') number = number * 10 + static_cast<uint64_t>(letter - '0');
    }
    return number;
}

/// For "Sep 24, 2026 926 PM" or "24 September 2026 21_26". Otherwise 0, which leaves uploads in no order.
uint64_t order_of_date(const std::string& date) {
    static const std::regex pattern(
        R"((\d*) ?([A-Z][a-z]{2})[a-z]*\.? ?(\d*),? (\d{4}),? (\d\d?)\D?(\d\d) ?([AP]M)?)");
    std::smatch parts;
    if (!std::regex_match(date, parts, pattern)) return 0;
    const size_t month = std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec").find(parts.str(2));
    if (month == std::string_view::npos) return 0;
    const uint64_t hour = digits_as_number(parts[5]);
    return digits_as_number(
        fmt::format("{}{:02}{:0>2}{:02}{}", parts.str(4), month, parts.str(1) + parts.str(3),
                    parts[7].matched ? hour % 12 + (parts[7] == "PM" ? 12 : 0) : hour, parts.str(6)));
}

}  // namespace

UploadName parse_upload_name(const std::string& name) {
    if (name.size() > max_upload_name_bytes || name.find_first_of("_-") == name.npos) return {};
    for (const auto& [platform, pattern, fields] : namings()) {
        std::smatch groups;
        if (!std::regex_match(name, groups, pattern)) continue;
        UploadName parsed{platform, ""};
        for (size_t index = 0; index < fields.size(); ++index) {
            const std::string text = groups[index + 1];
            switch (fields[index]) {
                case UploadField::owner: parsed.owner = trimmed(text); break;
                case UploadField::id: parsed.id = text; break;
                case UploadField::file: parsed.file += text; break;
                case UploadField::order: parsed.order = digits_as_number(text); break;
                case UploadField::date: parsed.order = order_of_date(text); break;
                case UploadField::late: parsed.late = !text.empty(); break;
            }
        }
        if (parsed.file == "." || parsed.file == "..") parsed.file.clear();
        if (!parsed.owner.empty()) return parsed;
    }
    return {};
}

std::string without_resubmission_mark(const std::string& file_name) {
    static const std::regex marked(R"((.+?)-(?:\d+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(\.[^.]*)?)");
    std::smatch parts;
    const bool is_marked =
        file_name.size() <= max_upload_name_bytes && std::regex_match(file_name, parts, marked);
    return is_marked && !file_name.starts_with('.') ? parts.str(1) + parts.str(2) : file_name;
}

}  // namespace tankyard::arena
