#include "course/roster/name_keys.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <initializer_list>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_name_words = 8;

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

std::string unicode_mapped(std::string_view text, int options) {
    const std::string valid = printable(text);
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid),
                                   &mapped, static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, std::free);
    return size < 0 ? valid : std::string(mapped, mapped + size);
}

std::string folded_with(std::string_view text, int options) {
    return unicode_mapped(text,
                          UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP | options);
}

using Replacements = std::initializer_list<std::pair<std::string_view, std::string_view>>;

std::string with_replacements(std::string text, Replacements replacements) {
    for (const auto& [from, to] : replacements) {
        for (size_t at = text.find(from); at != text.npos; at = text.find(from, at))
            text.replace(at, from.size(), to);
    }
    return text;
}

}  // namespace

std::string tidied_name(const std::string& text) {
    const Replacements spaces{{"\u00a0", " "}, {"\n", " "}, {"\t", " "}, {"  ", " "}};
    return unicode_mapped(trimmed(with_replacements(text, spaces)), 0);
}

std::string only_ascii(std::string text) {
    std::erase_if(text, [](char byte) { return !is_ascii(byte); });
    return text;
}

std::string name_key(std::string_view text) {
    std::string key = folded_with(text, UTF8PROC_STRIPMARK);
    std::erase_if(key, [](char byte) { return is_ascii(byte) && std::isalnum(byte) == 0; });
    return key;
}

std::set<std::string> spellings_of(std::string_view name) {
    std::string folded = case_folded(name);
    std::ranges::replace(folded, ',', ' ');
    std::vector<std::string> words = split(folded, ' ');
    std::erase(words, "");
    std::set<std::string> keys;
    for (size_t turn = 0; turn < std::min(words.size(), max_name_words); ++turn) {
        const std::string whole = joined(words, "");
        keys.insert({name_key(whole), only_ascii(name_key(whole)), name_key(only_ascii(whole)),
                     name_key(with_replacements(whole, {{"ä", "ae"}, {"ö", "oe"}, {"ü", "ue"}}))});
        std::rotate(words.begin(), words.begin() + 1, words.end());
    }
    keys.erase("");
    return keys;
}

std::string case_folded(std::string_view text) {
    return folded_with(text, 0);
}

std::string given_name_first(const std::string& name) {
    const size_t comma = name.find(',');
    return comma == name.npos ? name : tidied_name(name.substr(comma + 1) + ' ' + name.substr(0, comma));
}

std::string id_key(std::string_view id) {
    if (id.ends_with(".0") || id.ends_with(",0")) id.remove_suffix(2);
    if (id.starts_with('#')) id.remove_prefix(1);
    if (id.empty() || id.find_first_not_of("0123456789") != id.npos) return case_folded(id);
    return std::string(id.substr(std::min(id.find_first_not_of('0'), id.size() - 1)));
}

void give_keys(std::vector<Student>& students) {
    for (Student& student : students) student.key = name_key(given_name_first(student.name));
    const auto tell_apart = [&](const auto& suffix_of) {
        std::map<std::string, int> counts{{"", 1}};
        for (const Student& student : students) ++counts[student.key];
        for (Student& student : students) {
            if (counts[student.key] > 1) student.key += suffix_of(student);
        }
    };
    tell_apart([](const Student& student) { return student.login.empty() ? "" : '@' + student.login; });
    tell_apart([](const Student& student) { return student.id.empty() ? "" : '/' + id_key(student.id); });
    tell_apart([&](const Student& student) { return '#' + std::to_string(&student - students.data()); });
}

}  // namespace tankyard::arena
