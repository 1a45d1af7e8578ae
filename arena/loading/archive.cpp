#include "loading/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <memory>

#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/encoding.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_archived_name_bytes = 255;
constexpr size_t max_archived_path_bytes = 1024;

class ZipReader {
public:
    ZipReader(std::string_view zip, std::string_view name, ArchiveBudget& budget)
        : name_(in_quotes(name)), budget_(budget) {
        // By the directory at the end, so that a download that was cut short is never taken for the whole.
        archive_read_support_format_zip_seekable(archive_.get());
        if (archive_read_open_memory(archive_.get(), zip.data(), zip.size()) != ARCHIVE_OK)
            throw InputError(name_ + " is not a zip file, or is cut short; make or download it again");
    }

    /// Null after the last.
    archive_entry* next() {
        // libarchive gives names in the thread's locale, and the process's own is "C".
        static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        const auto before = uselocale(utf8);
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(archive_.get(), &entry);
        uselocale(before);
        if (status == ARCHIVE_EOF) return nullptr;
        if (status < ARCHIVE_WARN) throw damaged();
        if (++budget_.files > budget_.max_files) throw too_large(counted(budget_.max_files, "file"));
        return entry;
    }

    std::string contents(archive_entry* entry) {
        // The stated size allows a quick refusal, but may be a lie.
        require_room(static_cast<uint64_t>(archive_entry_size(entry)));
        std::string bytes;
        std::array<char, 65'536> piece;
        while (const auto count = archive_read_data(archive_.get(), piece.data(), piece.size())) {
            if (count < 0) throw damaged();
            require_room(static_cast<uint64_t>(count));
            budget_.bytes += static_cast<uint64_t>(count);
            bytes.append(piece.data(), static_cast<size_t>(count));
        }
        return bytes;
    }

private:
    void require_room(uint64_t bytes) const {
        if (bytes > budget_.max_bytes - budget_.bytes)
            throw too_large(fmt::format("{} MiB", budget_.max_bytes >> 20U));
    }

    InputError too_large(const std::string& limit) const {
        return InputError(
            fmt::format("{} unpacks to more than {}; leave out what is no part of a bot", name_, limit));
    }

    InputError damaged() const {
        const char* cause = archive_error_string(archive_.get());
        return InputError(fmt::format("{} is damaged ({}); make or download it again", name_,
                                      printable(trimmed(cause ? cause : "unreadable"))));
    }

    std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
    std::string name_;
    ArchiveBudget& budget_;
};

/// All but the bytes.
ArchivedFile describe_member(archive_entry* entry, const std::string& encoding) {
    const char* stored = archive_entry_pathname(entry);
    ArchivedFile file;
    file.path = decoded_text(stored ? stored : "", encoding);
    file.time = archive_entry_mtime(entry);
    std::ranges::replace(file.path, '\\', '/');
    file.is_folder = archive_entry_filetype(entry) == AE_IFDIR || file.path.ends_with('/');
    std::vector<std::string> parts = split(file.path, '/');
    std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "."; });
    const auto is_long = [](const std::string& part) { return part.size() > max_archived_name_bytes; };
    if (parts.empty()) {
        file.path.clear();
        file.problem = "its name cannot be read";
    } else if (file.path.starts_with('/') || std::ranges::find(parts, "..") != parts.end()) {
        file.problem = "its path leads out of the archive";
    } else if (file.path.size() > max_archived_path_bytes || std::ranges::any_of(parts, is_long)) {
        file.problem = "its name is too long";
    } else {
        file.path = joined(parts, "/");
        if (!file.is_folder && archive_entry_filetype(entry) != AE_IFREG) file.problem = "it is a link";
        if (archive_entry_is_encrypted(entry) != 0) file.problem = "it needs a password";
    }
    return file;
}

}  // namespace

void for_each_archived_file(std::string_view zip, std::string_view name, ArchiveBudget& budget,
                            const std::function<void(ArchivedFile)>& visit,
                            const std::function<bool(const ArchivedFile&)>& skip,
                            const std::string& encoding) {
    ZipReader reader(zip, name, budget);
    while (archive_entry* entry = reader.next()) {
        ArchivedFile file = describe_member(entry, encoding);
        if ((file.is_folder && file.path.empty()) || (skip && skip(file))) continue;
        if (file.problem.empty() && !file.is_folder) file.bytes = reader.contents(entry);
        visit(std::move(file));
    }
}

}  // namespace tankyard::arena
