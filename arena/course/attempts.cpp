#include "course/attempts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "course/contents/candidates.hpp"
#include "course/contents/wording.hpp"
#include "course/unpacking.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

class AttemptReader {
public:
    AttemptReader(const HandIn& hand_in, const std::string& encoding)
        : hand_in_(hand_in), encoding_(encoding) {}

    Attempt read(const std::vector<Upload>& uploads) {
        std::vector<std::string> names(uploads.size());
        std::ranges::transform(uploads, names.begin(),
                               [](const Upload& upload) { return shown_name_of(upload.path); });
        attempt_.shown = some_of(names);
        try {
            if (!hand_in_.problem.empty()) throw InputError(hand_in_.problem);
            if (hand_in_.platform() == Platform::none) {
                for (const Upload& upload : uploads) {
                    // A link that the user names is theirs to follow.
                    const fs::path path = is_folder(upload.path) ? fs::canonical(upload.path) : upload.path;
                    add({path, path, shown_name_of(upload.path)}, 0);
                }
            } else {
                put_together(uploads);
            }
        } catch (const InputError& error) {
            return {attempt_.shown, {}, {}, {printable_lines(error.what())}};
        } catch (const fs::filesystem_error& error) {
            if (is_machine_error(error.code().value())) throw;
            return {attempt_.shown, {}, {}, {"it cannot be read: " + error.code().message()}};
        }
        find_candidates(attempt_);
        return std::move(attempt_);
    }

    ArchiveBudget budget = entry_budget;

private:
    static std::string shown_name_of(const fs::path& path) { return printable(path.filename().string()); }

    fs::path keep(UnpackedFolder& folder) {
        for (const auto& [path, why] : folder.skipped())
            attempt_.problems.push_back(fmt::format("{} was not unpacked, since {}", in_quotes(path), why));
        return folder.keep();
    }

    /// Gives each upload the name that the others know it by, which a later upload of that name takes over.
    void put_together(const std::vector<Upload>& uploads) {
        const bool is_canvas = hand_in_.platform() == Platform::canvas;
        const Upload& first = uploads.front();
        UnpackedFolder folder(fmt::format("{} {} {}", first.path.parent_path().string(), first.name.id,
                                          is_canvas ? 0 : first.name.order),
                              hand_in_.name, budget);
        std::map<fs::path, HandedFile> newest;
        std::vector<std::string> replaced;
        const auto place = [&](const fs::path& from, const fs::path& name, const std::string& shown,
                               const UploadName& upload) {
            if (newest.contains(name)) replaced.push_back(newest[name].shown);
            newest[name] = {from, {}, shown, upload.order, true};
        };
        for (const auto& [path, name, is_optional] : uploads) {
            const std::string shown = shown_name_of(path);
            const std::string own = is_canvas ? without_resubmission_mark(name.file) : name.file;
            if (!is_folder(path) || !own.empty()) {
                place(path, own.empty() ? path.filename().string() : own, shown, name);
                // The number may be the student's own, as in r2-2.hpp.
                if (own != name.file && !is_bot_file(own) && !is_zip(own)) folder.copy(path, name.file);
                continue;
            }
            for (const fs::path& child : fs::directory_iterator(path)) {
                if (!is_hidden(child))
                    place(child, child.filename(), shown + '/' + shown_name_of(child), name);
            }
        }
        for (const auto& [name, file] : newest) folder.copy(file.path, name);
        const fs::path root = keep(folder);
        for (const auto& [name, file] : newest) add({root / name, root, file.shown, file.order, true}, 0);
        if (std::ranges::any_of(uploads, [](const Upload& upload) { return upload.name.late; }))
            attempt_.notes.emplace_back("Late.");
        if (!replaced.empty())
            attempt_.notes.push_back("Replaced by a newer upload: " + some_of(replaced) + '.');
    }

    /// A file, or all in a folder or a zip. `zips` is the number that it lies within.
    void add(const HandedFile& file, int zips) {
        const fs::path& path = file.path;
        if (++listed_ > entry_budget.max_files)
            throw InputError("it holds more than 20,000 files; hand in the bot alone");
        const std::string name = path.filename();
        if (path != file.root &&
            (is_hidden(path) || fs::is_symlink(path) || name.ends_with(".data") || name == "CMakeFiles"))
            return;
        if (is_folder(path)) {
            for (const fs::path& child : std::set<fs::path>(fs::directory_iterator(path), {}))
                add({child, file.root, file.shown + '/' + shown_name_of(child), file.order, file.is_unpacked},
                    zips);
            return;
        }
        attempt_.files.push_back(file);
        if (!is_zip(path)) return;
        try {
            if (zips == max_zip_depth) {
                throw InputError(
                    fmt::format("{} lies within {} other zips, which is too deep; zip the files once",
                                in_quotes(name), zips));
            }
            UnpackedFolder folder(path, plain_name(path), budget);
            folder.unpack(path, encoding_);
            const fs::path root = keep(folder);
            add({root, root, file.shown, file.order, true}, zips + 1);
        } catch (const InputError& error) {
            attempt_.problems.push_back(printable_lines(error.what()));
        }
    }

    const HandIn& hand_in_;
    const std::string& encoding_;
    Attempt attempt_;
    size_t listed_ = 0;
};

}  // namespace

std::vector<Attempt> Attempts::read(const HandIn& hand_in) {
    if (stop_.stop_requested()) throw Stopped();
    // Canvas numbers each file of an attempt, and the others the attempt.
    std::map<uint64_t, std::vector<Upload>> by_time;
    for (const Upload& upload : hand_in.uploads)
        by_time[hand_in.platform() == Platform::canvas ? 0 : upload.name.order].push_back(upload);
    std::vector<Attempt> attempts;
    for (const auto& [time, uploads] : by_time) {
        AttemptReader reader(hand_in, encoding_);
        attempts.push_back(reader.read(uploads));
        unpacked_bytes_ += reader.budget.bytes;
    }
    if (unpacked_bytes_ > download_budget.max_bytes)
        throw InputError(
            "the entries unpack to more than 2 GiB together; leave out what is no part of a bot");
    return attempts;
}

const std::vector<Attempt>& Attempts::of(const HandIn& hand_in) {
    std::vector<Attempt>& attempts = known_[&hand_in];
    if (attempts.empty()) attempts = read(hand_in);
    return attempts;
}

}  // namespace tankyard::arena
