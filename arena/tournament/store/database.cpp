// Opening, checking and changing the file. Its runs are in database_runs.cpp.
#include "tournament/store/database.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"
#include "tournament/store/conditions_json.hpp"
#include "tournament/store/old_pairings.hpp"
#include "tournament/store/schema.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 4> purpose_names{"tournament", "compare", "tune", "challenge"};

fs::path checked_database_path(const fs::path& path, Database::Access access) {
    if (access == Database::Access::write) require_writable(path);
    std::error_code ignored;
    if (fs::exists(path, ignored) ? fs::is_regular_file(path, ignored) : access == Database::Access::write) {
        return path;
    }
    throw InputError(fmt::format("{} {}; `tankyard tournament --db FILE` makes a results database",
                                 in_quotes(path.string()),
                                 fs::exists(path, ignored) ? "is not a regular file" : "does not exist"));
}

bool has_no_bytes(const fs::path& path) {
    std::error_code ignored;
    return !fs::exists(path, ignored) || fs::file_size(path, ignored) == 0;
}

void require_known_version(const Connection& connection, int64_t version) {
    if (version < 1) throw connection.damaged("it has no version");
    if (version <= database_version) return;
    throw InputError(fmt::format(
        "{} is from a newer version of Tankyard (format {}; this one reads up to {}) and was left as it is; "
        "upgrade Tankyard",
        connection.name(), version, database_version));
}

/// 0 if there is no such row.
uint64_t find_conditions(const Database& database, const StoredConditions& wanted) {
    Statement rows(database.connection(), "SELECT id FROM conditions WHERE isolation = ? AND purpose = ?");
    rows.run(name_of(wanted.isolation), purpose_names.at(static_cast<size_t>(wanted.purpose)));
    for (; rows.has_row(); rows.next()) {
        if (database.conditions(rows.bits(0)) == wanted) return rows.bits(0);
    }
    return 0;
}

}  // namespace

Database::Database(const fs::path& path, Access access)
    : connection_(checked_database_path(path, access), access == Access::write) {
    if (!has_no_bytes(path)) check_identity();
    connection_.leave_unusable_log();
    if (access == Access::read) connection_.execute("PRAGMA temp_store = MEMORY; BEGIN");
    if (const int64_t version = version_of(connection_); version != 0) {
        require_known_version(connection_, version);
    } else if (access == Access::read) {
        throw InputError(connection_.name() +
                         " holds no tournament; `tankyard tournament --db FILE` stores one");
    }
    if (access == Access::write) return;
    view_as_current(connection_);
    if (version_of(connection_) < 3) store_old_pairings(*this);
    connection_.execute("PRAGMA query_only = ON");
}

Database::~Database() {
    // At rest the database is one file, which can be copied or read from a read-only place. While another
    // program has it open this fails, and does no harm.
    if (shared_) connection_.try_execute("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
}

bool Database::is_unused(const fs::path& path) {
    // A kill during the first transaction leaves bytes, which opening the file rolls back.
    return has_no_bytes(path) || version_of(Database(path, Access::write).connection_) == 0;
}

/// Looks at the header alone, since SQLite's first read may repair or checkpoint a file that is not ours.
void Database::check_identity() const {
    constexpr size_t version_offset = 60;
    constexpr size_t application_offset = 68;
    const std::string header = connection_.first_bytes(100);
    if (!header.starts_with("SQLite format 3") || header.substr(application_offset, 4) != "TkYd") {
        throw InputError(connection_.name() +
                         " is not a Tankyard results database and was left as it is; name another file");
    }
    int64_t version = 0;
    for (const char byte : header.substr(version_offset, 4))
        version = version * 256 + static_cast<uint8_t>(byte);
    require_known_version(connection_, version);
}

void Database::check_pages() const {
    Statement check(connection_, "PRAGMA main.quick_check(1)");
    if (check.run() && check.text(0) != "ok") throw connection_.damaged("SQLite's check of its pages failed");
}

StoredConditions Database::conditions(uint64_t id) const {
    Statement row(connection_, "SELECT json, isolation, purpose FROM conditions WHERE id = ?");
    const auto found = row.run(id) ? conditions_from_json(row.text(0)) : std::nullopt;
    if (!found) throw connection_.damaged("its rules cannot be read");
    return {*found, static_cast<Isolation>(row.choice(1, isolation_names)),
            static_cast<Purpose>(row.choice(2, purpose_names))};
}

ConditionIds Database::condition_ids(const StoredConditions& wanted) const {
    const auto find = [&](Isolation isolation) {
        return find_conditions(*this, {wanted.conditions, isolation, wanted.purpose});
    };
    return {find(wanted.isolation), wanted.isolation == Isolation::unknown ? 0 : find(Isolation::unknown),
            wanted.isolation == Isolation::trusted ? find(Isolation::sandboxed) : 0};
}

StoredEntrant Database::entrant(uint64_t id) const {
    Statement row(connection_, "SELECT name, content_hash, spec, members FROM entrants WHERE id = ?");
    if (!row.run(id)) throw connection_.damaged("an entrant is missing");
    return {printable(row.text(0)),
            printable(row.text(1)),
            std::string(row.text(2)),
            split(printable_lines(row.text(3)), '\n'),
            {}};
}

int64_t Database::migrate() {
    const int64_t version = version_of(connection_);
    upgrade_schema(connection_);
    if (version < 3) store_old_pairings(*this);
    return version;
}

void Database::transact(const std::function<void()>& changes) {
    if (is_current_) {
        connection_.transact(changes);
        return;
    }
    // A large transaction writes some pages early, and a new file would have no header if it were then
    // killed.
    if (version_of(connection_) == 0) connection_.transact([&] { migrate(); });
    int64_t version = 0;
    connection_.transact([&] {
        version = migrate();
        changes();
    });
    is_current_ = true;
    was_migrated_ = version == 1;
    if (was_migrated_) {
        log_warning(
            connection_.name() +
            " is from release 1, which did not record whether its battles were sandboxed or trusted. "
            "They are kept and still count. The file now has format 3, which earlier releases cannot read");
    }
}

uint64_t Database::add_conditions(const StoredConditions& wanted) {
    if (const uint64_t id = find_conditions(*this, wanted)) return id;
    Statement add(connection_,
                  "INSERT INTO conditions (json, isolation, purpose) VALUES (?, ?, ?) RETURNING id");
    add.run(json_of(wanted.conditions), name_of(wanted.isolation),
            purpose_names.at(static_cast<size_t>(wanted.purpose)));
    return add.bits(0);
}

uint64_t Database::add_entrant(const StoredEntrant& entrant) {
    Statement add(
        connection_,
        "INSERT INTO entrants (name, content_hash, spec, members) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (name, content_hash, members) DO UPDATE SET spec = excluded.spec RETURNING id");
    add.run(entrant.name, entrant.content_hash, entrant.spec, joined(entrant.members, "\n"));
    return add.bits(0);
}

void Database::share() {
    connection_.allow_checkpoints();
    shared_ = connection_.try_write_ahead_log();
}

}  // namespace tankyard::arena
