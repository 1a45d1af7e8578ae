#include "tournament/marking/versions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "loading/naming.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"
#include "tournament/rerun/stored_bots.hpp"

namespace tankyard::arena {
namespace {

/// Under a name that `taken` does not hold yet.
EntrantPtr named_apart(const EntrantPtr& version, UniqueNames& taken) {
    Entrant copy = *version;
    copy.name = taken.unique(copy.name);
    if (copy.members.size() == 1) copy.members.front().name = copy.name;
    return std::make_shared<const Entrant>(std::move(copy));
}

}  // namespace

void add_version(Database& database, const Entrant& entrant) {
    if (Statement(database.connection(), "SELECT 1 FROM versions WHERE content_hash = ?")
            .run(entrant.content_hash))
        return;
    Statement(database.connection(),
              "INSERT INTO versions VALUES (NULL, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'), ?, ?)")
        .run(entrant.content_hash, database.add_entrant(stored_form_of(entrant)));
}

std::vector<Version> versions_in(const Database& database) {
    std::vector<Version> versions;
    Statement rows(database.connection(), "SELECT id, date, entrant FROM versions ORDER BY id");
    for (rows.run(); rows.has_row(); rows.next())
        versions.push_back(
            {rows.integer(0, 1, INT32_MAX), printable(rows.text(1)), database.entrant(rows.bits(2))});
    return versions;
}

std::vector<MarkedVersion> history_in(const Database& database, const Opposition& opposition) {
    const std::vector<Version> versions = versions_in(database);
    StoredBots bots(database, opposition.play());
    std::vector<EntrantPtr> entrants;
    entrants.reserve(versions.size());
    for (const Version& version : versions) entrants.push_back(bots.entrant(version.entrant));
    std::vector<MarkedCandidate> marked = stored_marks(database, opposition, entrants);

    std::vector<MarkedVersion> history;
    std::map<std::string, size_t> latest_by_name;
    for (size_t i = 0; i < versions.size(); ++i) {
        if (!marked[i].marks) continue;
        std::optional<size_t> previous;
        if (!history.empty())
            previous = latest_by_name.try_emplace(versions[i].entrant.name, history.size() - 1).first->second;
        latest_by_name[versions[i].entrant.name] = history.size();
        history.push_back({versions[i], std::move(*marked[i].marks), previous});
    }
    return history;
}

EntrantPtr stored_version(const std::string& argument, const std::filesystem::path& database,
                          const PlayOptions& options) {
    const size_t at = argument.rfind('@');
    const std::string digits = at == std::string::npos ? "" : argument.substr(at + 1);
    std::error_code ignored;
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos ||
        std::filesystem::exists(argument, ignored))
        return nullptr;
    std::string file = argument.substr(0, at);
    std::string label;
    if (const size_t equals = file.find('=');
        equals != std::string::npos && !std::filesystem::exists(file, ignored)) {
        label = file.substr(0, equals);
        file.erase(0, equals + 1);
    }
    if (file.empty()) file = database;
    if (file.empty())
        throw InputError(
            fmt::format("@{0} is a version in a results database; add --db FILE, or write FILE@{0}", digits));
    // A parameter's value may end in the same way.
    if (file.find(':') != std::string::npos && !std::filesystem::exists(file, ignored)) return nullptr;

    const Database source(file, Database::Access::read);
    const std::vector<Version> versions = versions_in(source);
    const auto found =
        std::ranges::find(versions, parse_int(digits, 0, INT32_MAX, "a version"), &Version::number);
    if (found == versions.end()) {
        throw InputError(
            fmt::format("{} has {}, and no @{}; `tankyard challenge FILE BOT --db` numbers them from 1",
                        source.connection().name(), counted(versions.size(), "version"), digits));
    }
    Entrant entrant = *StoredBots(source, options).entrant(found->entrant);
    entrant.name = label.empty() ? fmt::format("{}@{}", entrant.name, found->number) : printable(label);
    entrant.spec = fmt::format("{}@{}", std::filesystem::absolute(file).string(), found->number);
    return std::make_shared<const Entrant>(std::move(entrant));
}

Admitted admit_with_versions(const std::vector<std::string>& arguments, const std::filesystem::path& database,
                             const PlayOptions& options, const Admit& admit) {
    std::vector<EntrantPtr> versions;
    std::vector<std::string> others;
    for (const std::string& argument : arguments) {
        EntrantPtr version = stored_version(argument, database, options);
        version ? versions.push_back(std::move(version)) : others.push_back(argument);
    }
    Admitted admitted = others.empty() && !versions.empty() ? Admitted{} : admit(others);
    UniqueNames taken;
    for (const EntrantPtr& entrant : admitted.entrants) taken.unique(entrant->name);
    for (const Rejection& rejection : admitted.rejected) taken.unique(rejection.name);
    for (const EntrantPtr& version : versions) admitted.entrants.push_back(named_apart(version, taken));
    return admitted;
}

std::vector<EntrantPtr> admit_bots_or_versions(const std::vector<std::string>& bots,
                                               const std::filesystem::path& database,
                                               const PlayOptions& options, const std::stop_token& stop) {
    std::vector<std::string> plain;
    const Admitted admitted =
        admit_with_versions(bots, database, options, [&](const std::vector<std::string>& others) {
            plain = others;
            return Admitted{admit_bots(others, options, stop), {}};
        });
    std::vector<EntrantPtr> in_order;
    size_t next_plain = 0;
    size_t next_version = plain.size();
    for (const std::string& bot : bots) {
        const bool is_plain = next_plain < plain.size() && plain[next_plain] == bot;
        in_order.push_back(admitted.entrants[is_plain ? next_plain++ : next_version++]);
    }
    return in_order;
}

}  // namespace tankyard::arena
