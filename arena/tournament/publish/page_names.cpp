#include "tournament/publish/page_names.hpp"

#include <algorithm>
#include <cctype>

#include "course/roster/name_keys.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_page_name_bytes = 60;
constexpr size_t page_code_digits = 8;

bool is_beyond_ascii(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

bool is_reserved_on_windows(const std::string& stem) {
    const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt"));
    return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

}  // namespace

std::string PageNames::stem_of(const std::string& name) const {
    std::string spaced = name;
    std::ranges::replace_if(
        spaced, [](char byte) { return !is_beyond_ascii(byte) && std::isalnum(byte) == 0; }, ' ');
    std::vector<std::string> words;
    for (const std::string& word : split(spaced, ' ')) {
        std::string key = name_key(word);
        if (ascii_) std::erase_if(key, is_beyond_ascii);
        if (!key.empty()) words.push_back(std::move(key));
    }
    std::string stem = shortened(joined(words, "-"), max_page_name_bytes);
    std::erase(stem, '.');
    return is_reserved_on_windows(stem) || stem == "index" ? stem + "-bot" : stem;
}

void PageNames::note_run(const std::vector<Owner>& owners) {
    std::map<std::string, std::string> wanted;
    for (const Owner& owner : owners) {
        std::string& key = wanted.try_emplace(stem_of(owner.name), owner.key).first->second;
        if (key != owner.key) key.clear();
    }
    wanted.erase("");
    keys_.merge(wanted);
}

std::string PageNames::file_for(const Owner& owner) const {
    const std::string stem = stem_of(owner.name);
    if (const auto known = keys_.find(stem); known != keys_.end() && known->second == owner.key)
        return stem + ".html";
    return (stem.empty() ? "entrant" : stem) + '_' +
           sha256_hex(secret_ + "page\n" + owner.key).substr(0, page_code_digits) + ".html";
}

}  // namespace tankyard::arena
