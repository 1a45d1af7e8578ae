#include "loading/robots/class_file.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "loading/robots/java_text.hpp"
#include "support/errors.hpp"

namespace tankyard::arena {
namespace {

/// The Java Virtual Machine Specification, chapter 4, has the format.
class ClassReader {
public:
    explicit ClassReader(std::string_view bytes) : rest_(bytes) {}

    [[noreturn]] static void refuse() {
        throw InputError("it is damaged, or no Java class; compile it again");
    }

    std::string_view take(size_t count) {
        if (count > rest_.size()) refuse();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    size_t number(size_t bytes) {
        size_t value = 0;
        for (const char byte : take(bytes)) value = value << 8U | static_cast<unsigned char>(byte);
        return value;
    }

private:
    std::string_view rest_;
};

std::string dotted(std::string_view name) {
    std::string text(name);
    std::ranges::replace(text, '/', '.');
    return text;
}

/// A type's descriptor holds classes as in "(ILpkg/Name;)V".
void add_classes_in(std::string_view text, std::set<std::string>& mentions) {
    mentions.insert(dotted(text));
    for (size_t start = text.find('L'); start != text.npos; start = text.find('L', start)) {
        const size_t end = text.find_first_of(";<", start);
        if (end == text.npos) return;
        mentions.insert(dotted(text.substr(start + 1, end - start - 1)));
        start = end;
    }
}

bool is_in_name(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return std::isalnum(byte) != 0 || byte >= 0x80 || letter == '_' || letter == '$' || letter == '.';
}

/// Dotted names and single signs, without comments and literals.
std::vector<std::string_view> java_words(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        size_t length = 1;
        if (const size_t skipped = java_comment_or_literal_length(text)) {
            length = skipped;
        } else if (std::isspace(static_cast<unsigned char>(text.front())) == 0) {
            while (is_in_name(text.front()) && length < text.size() && is_in_name(text[length])) ++length;
            words.push_back(text.substr(0, length));
        }
        text.remove_prefix(length);
    }
    return words;
}

}  // namespace

JavaClass read_class_file(std::string_view bytes) {
    constexpr size_t utf8_tag = 1, long_tag = 5, double_tag = 6, class_tag = 7;
    constexpr std::array<size_t, 21> bytes_by_tag{0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                                  4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    ClassReader in(bytes);
    if (in.number(4) != 0xcafebabe) ClassReader::refuse();
    in.take(4);

    JavaClass found;
    std::vector<std::string_view> texts(in.number(2));
    std::vector<size_t> names(texts.size());
    for (size_t index = 1; index < texts.size(); ++index) {
        const size_t tag = in.number(1);
        if (tag == utf8_tag) {
            add_classes_in(texts[index] = in.take(in.number(2)), found.mentions);
        } else if (tag == class_tag) {
            names[index] = in.number(2);
        } else {
            if (tag >= bytes_by_tag.size()) ClassReader::refuse();
            in.take(bytes_by_tag[tag]);
            if (tag == long_tag || tag == double_tag) ++index;
        }
    }
    const auto next_class = [&] {
        const size_t index = in.number(2);
        if (index >= names.size() || names[index] >= texts.size()) ClassReader::refuse();
        return dotted(texts[names[index]]);
    };

    constexpr size_t public_flag = 0x1, abstract_flag = 0x400;
    found.is_concrete = (in.number(2) & (public_flag | abstract_flag)) == public_flag;
    const std::string name = next_class();
    if (const size_t dot = name.rfind('.'); dot != name.npos) found.package = name.substr(0, dot);
    found.name = name.substr(name.rfind('.') + 1);
    found.parents.push_back(next_class());
    for (size_t count = in.number(2); count > 0; --count) found.parents.push_back(next_class());
    return found;
}

JavaClass read_java_source(std::string_view text, std::string_view name) {
    const std::vector<std::string_view> words = java_words(text);
    JavaClass found;
    // The words between each outermost class's name and its body.
    std::map<std::string, std::vector<std::string>> headings;
    std::vector<std::string>* heading = nullptr;
    std::set<std::string_view> modifiers;
    int depth = 0;
    int best = 0;
    for (size_t index = 0; index < words.size(); ++index) {
        const std::string word(words[index]);
        const std::string_view previous = index > 0 ? words[index - 1] : "";
        found.mentions.insert(word);
        if (previous == "package" && found.package.empty()) found.package = word;
        if (previous == "import" && word.ends_with('.'))
            found.imported_packages.push_back(word.substr(0, word.size() - 1));
        depth += word == "{" ? 1 : word == "}" ? -1 : 0;
        if (word == "{") heading = nullptr;
        if (heading) heading->push_back(word);
        if (word == ";" || word == "}") modifiers.clear();
        modifiers.insert(words[index]);
        if ((previous != "class" && previous != "interface" && previous != "enum") ||
            !is_in_name(word.front()))
            continue;
        found.declared.insert(word);
        if (depth != 0) continue;
        heading = &headings[word];
        if (const int rank = modifiers.contains("public") ? 3 : word == name ? 2 : 1; rank > best) {
            best = rank;
            found.name = word;
            found.is_concrete = previous == "class" && !modifiers.contains("abstract");
        }
    }
    if (found.name.empty()) found.name = name;
    // A parent in the same file passes on its own.
    found.parents = {found.name};
    for (size_t index = 0; index < found.parents.size(); ++index) {
        if (const auto own = headings.extract(found.parents[index]))
            found.parents.insert(found.parents.end(), own.mapped().begin(), own.mapped().end());
    }
    std::erase_if(found.parents, [&](const std::string& parent) { return parent == found.name; });
    return found;
}

}  // namespace tankyard::arena
