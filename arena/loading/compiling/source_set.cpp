#include "loading/compiling/source_set.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "loading/bot_files.hpp"
#include "loading/compiling/source_outline.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_headers = 2000;

/// A compiler would call every other byte a stray.
void refuse_utf16(const fs::path& file) {
    const std::string bytes = read_file(file, max_source_bytes);
    if (!is_utf16(bytes) && bytes.substr(0, 2).find('\0') == bytes.npos) return;
    throw InputError(in_quotes(file.filename().string()) + " is saved as UTF-16; save it as UTF-8");
}

/// `bot` and `file` are canonical.
bool may_include(const fs::path& bot, const fs::path& file) {
    if (is_within(file, bot)) return true;
    const fs::path shared = bot.parent_path();
    if (!is_within(file, shared) || kind_of(file) != FileKind::header) return false;
    const fs::path neighbour = shared / *file.lexically_relative(shared).begin();
    return neighbour == file || std::ranges::none_of(files_of_bot(neighbour), is_bot_file);
}

}  // namespace

SourceSet gather_sources(const fs::path& bot, bool trusted) {
    const fs::path real_bot = fs::canonical(bot);
    const bool whole_folder = is_folder(bot);
    SourceSet set{real_bot.filename(), whole_folder ? real_bot : real_bot.parent_path(), {}, {}};
    std::vector<fs::path> unread;
    std::set<fs::path> seen;
    std::set<fs::path> included;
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
                if (!fs::is_regular_file(file, ignored)) continue;
                const fs::path real = fs::canonical(file);
                if (!trusted && !may_include(real_bot, real)) continue;
                if (real != includer && kind_of(real) != FileKind::other && included.insert(real).second)
                    refuse_utf16(real);
                add(file, set.headers);
            }
        }
        if (set.headers.size() > max_headers)
            throw InputError(in_quotes(bot.string()) + " has more than 2,000 headers of its own");
    }
    // A source that another includes would be compiled twice.
    const auto is_included = [&](const fs::path& source) { return included.contains(source); };
    if (!std::ranges::all_of(set.sources, is_included)) {
        std::ranges::copy_if(set.sources, std::back_inserter(set.headers), is_included);
        std::erase_if(set.sources, is_included);
    }
    std::ranges::for_each(set.sources, refuse_utf16);
    return set;
}

}  // namespace tankyard::arena
