#include "loading/source_set.hpp"

#include <algorithm>
#include <set>

#include "loading/bot_files.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_headers = 2000;

bool is_within(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// The names in a file's #include lines, whether or not the preprocessor would reach them.
std::vector<std::string> included_names(std::string_view text) {
    std::vector<std::string> names;
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    for (const std::string& line : split(text, '\n')) {
        std::string_view rest = trimmed(line);
        if (!rest.starts_with('#')) continue;
        rest = trimmed(rest.substr(1));
        const size_t open = rest.find_first_of("\"<");
        if (!rest.starts_with("include") || open == rest.npos) continue;
        names.emplace_back(rest.substr(open + 1, rest.find_first_of("\">", open + 1) - open - 1));
    }
    return names;
}

/// `bot` and `file` are canonical.
bool may_include(const fs::path& bot, const fs::path& file) {
    if (is_within(file, bot)) return true;
    const fs::path shared = bot.parent_path();
    if (!is_within(file, shared) || kind_of(file) != FileKind::header) return false;
    const fs::path neighbour = shared / *file.lexically_relative(shared).begin();
    const auto is_bot_file = [](const fs::path& path) {
        return kind_of(path) != FileKind::header && kind_of(path) != FileKind::other;
    };
    return neighbour == file || std::ranges::none_of(files_of_bot(neighbour), is_bot_file);
}

}  // namespace

SourceSet gather_sources(const fs::path& bot, bool trusted) {
    const fs::path real_bot = fs::canonical(bot);
    const bool whole_folder = is_folder(bot);
    SourceSet set{real_bot.filename(), whole_folder ? real_bot : real_bot.parent_path(), {}, {}};
    std::vector<fs::path> unread;
    std::set<fs::path> seen;
    const auto add = [&](const fs::path& file, std::vector<fs::path>& list) {
        if (!seen.insert(fs::canonical(file)).second) return;
        list.push_back(file);
        unread.push_back(file);
    };

    for (const fs::path& file : whole_folder ? files_of_bot(real_bot) : std::vector{real_bot}) {
        const FileKind kind = whole_folder ? kind_of(file) : FileKind::source;
        if ((kind != FileKind::source && kind != FileKind::header) || !fs::exists(file)) continue;
        if (!trusted && !may_include(real_bot, fs::canonical(file))) {
            throw InputError(in_quotes(file.string()) +
                             " is a link to a file outside the bot; copy the file in, or use --trusted");
        }
        add(file, kind == FileKind::source ? set.sources : set.headers);
    }
    while (!unread.empty()) {
        const fs::path includer = unread.back();
        unread.pop_back();
        for (const std::string& name : included_names(read_file(includer, max_source_bytes))) {
            for (const fs::path& file : {includer.parent_path() / name, set.folder / name}) {
                std::error_code ignored;
                if (fs::is_regular_file(file, ignored) &&
                    (trusted || may_include(real_bot, fs::canonical(file))))
                    add(file, set.headers);
            }
        }
        if (set.headers.size() > max_headers)
            throw InputError(in_quotes(bot.string()) + " has more than 2,000 headers of its own");
    }
    return set;
}

}  // namespace tankyard::arena
