#include "tournament/publish/name_filter.hpp"

#include <algorithm>
#include <cctype>

#include "course/roster/name_keys.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t most_words_in_a_name = 8;
constexpr size_t shortest_hidden_login = 6;

struct NameWord {
    size_t start = 0;
    size_t end = 0;
    std::string key;
};

std::vector<NameWord> name_words_in(std::string_view text) {
    // The three-byte characters that begin with 0xe2 are punctuation and symbols, such as GCC's quotes.
    const auto separator_at = [&](size_t at) -> size_t {
        const auto byte = static_cast<unsigned char>(text[at]);
        return byte == 0xe2 ? 3 : byte < 0x80 && std::isalnum(byte) == 0 ? 1 : 0;
    };
    std::vector<NameWord> words;
    for (size_t at = 0; at < text.size(); at += at < text.size() ? separator_at(at) : 0) {
        const size_t start = at;
        while (at < text.size() && separator_at(at) == 0) ++at;
        if (at > start) words.push_back({start, at, name_key(text.substr(start, at - start))});
    }
    return words;
}

/// With each of its words first.
void add_name_keys(std::set<std::string>& keys, std::vector<NameWord> words) {
    for (size_t turn = 0; turn < std::min(words.size(), most_words_in_a_name); ++turn) {
        std::string key;
        for (const NameWord& word : words) key += word.key;
        keys.insert(key);
        std::ranges::rotate(words, words.begin() + 1);
    }
}

void add_student_keys(std::set<std::string>& keys, const Student& student) {
    for (const std::string& text : {student.name, student.id, student.login}) {
        const std::vector<NameWord> words = name_words_in(text);
        const bool is_full_name = text == student.name && words.size() > 1;
        if (is_full_name || text.size() >= shortest_hidden_login) add_name_keys(keys, words);
    }
}

}  // namespace

NameFilter::NameFilter(const std::vector<Participant>& participants) {
    for (const Participant& participant : participants) {
        if (!participant.submission->students.empty()) add_student_keys(keys_, participant.student);
    }
}

std::string NameFilter::filtered(std::string_view text, const Participant& reader,
                                 const std::vector<std::string>& more) const {
    std::set<std::string> own;
    add_student_keys(own, reader.student);
    std::set<std::string> also;
    for (const std::string& name : more) add_name_keys(also, name_words_in(name));

    const std::vector<NameWord> words = name_words_in(text);
    std::string safe;
    size_t copied = 0;
    for (size_t first = 0; first < words.size(); ++first) {
        std::optional<size_t> last;
        bool is_own = false;
        std::string key;
        for (size_t next = first; next < std::min(words.size(), first + most_words_in_a_name); ++next) {
            key += words[next].key;
            if (!keys_.contains(key) && !also.contains(key)) continue;
            last = next;
            is_own = own.contains(key);
        }
        if (last && !is_own) {
            safe.append(text.substr(copied, words[first].start - copied)).append("[another student]");
            copied = words[*last].end;
        }
        first = last.value_or(first);
    }
    return safe.append(text.substr(copied));
}

}  // namespace tankyard::arena
