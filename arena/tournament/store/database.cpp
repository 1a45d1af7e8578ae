#include "tournament/store/database.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"
#include "system/files.hpp"
#include "tournament/store/conditions_json.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr int64_t database_version = 1;

// The application id spells "TkYd".
constexpr const char* database_schema = R"(
PRAGMA application_id = 0x546b5964;
PRAGMA user_version = 1;
CREATE TABLE conditions (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE entrants (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, content_hash TEXT NOT NULL, spec TEXT NOT NULL,
    members TEXT NOT NULL,
    UNIQUE (name, content_hash, members));
CREATE TABLE tournament (
    conditions INTEGER NOT NULL REFERENCES conditions, format TEXT NOT NULL, battles INTEGER NOT NULL,
    stages INTEGER NOT NULL, melee_size INTEGER NOT NULL, shards INTEGER NOT NULL);
CREATE TABLE entries (position INTEGER PRIMARY KEY, entrant INTEGER NOT NULL UNIQUE REFERENCES entrants);
CREATE TABLE rejections (position INTEGER PRIMARY KEY, name TEXT NOT NULL, reason TEXT NOT NULL);
CREATE TABLE battles (
    id INTEGER PRIMARY KEY, conditions INTEGER NOT NULL REFERENCES conditions, lineup TEXT NOT NULL,
    repeat INTEGER NOT NULL, seed INTEGER NOT NULL, turns INTEGER NOT NULL, hash INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    UNIQUE (conditions, lineup, repeat));
CREATE TABLE sides (
    battle INTEGER NOT NULL REFERENCES battles, side INTEGER NOT NULL,
    entrant INTEGER NOT NULL REFERENCES entrants,
    firsts INTEGER NOT NULL, seconds INTEGER NOT NULL, thirds INTEGER NOT NULL,
    survival REAL NOT NULL, last_survivor REAL NOT NULL, bullet_damage REAL NOT NULL,
    bullet_kill REAL NOT NULL, ram_damage REAL NOT NULL, ram_kill REAL NOT NULL,
    PRIMARY KEY (battle, side)) WITHOUT ROWID;
CREATE TABLE faults (
    battle INTEGER NOT NULL REFERENCES battles, side INTEGER NOT NULL, position INTEGER NOT NULL,
    bot TEXT NOT NULL, round INTEGER NOT NULL, turn INTEGER NOT NULL, cause TEXT NOT NULL, detail TEXT NOT NULL,
    PRIMARY KEY (battle, side, position)) WITHOUT ROWID;
CREATE TABLE rounds (battle INTEGER PRIMARY KEY REFERENCES battles, data BLOB NOT NULL, checksum INTEGER NOT NULL);
)";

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

int64_t single_integer(const Connection& connection, const char* sql) {
    Statement query(connection, sql);
    return query.run() ? query.integer(0) : 0;
}

void require_known_version(const Connection& connection, int64_t version) {
    if (version < 1) throw connection.damaged("it has no version");
    if (version <= database_version) return;
    throw InputError(fmt::format(
        "{} is from a newer version of Tankyard (format {}; this one reads up to {}) and was left as it is; "
        "upgrade Tankyard",
        connection.name(), version, database_version));
}

Pairings stored_pairings(const Connection& connection, const Statement& row) {
    const auto* const format = std::ranges::find(format_names, row.text(0));
    if (format == format_names.end()) throw connection.damaged("its format is unknown");
    Pairings pairings;
    pairings.format = static_cast<Format>(format - format_names.begin());
    pairings.battles = row.integer(1, 1, max_battles_per_pairing);
    pairings.stages = row.integer(2, pairings.format == Format::swiss ? 1 : 0, max_swiss_stages);
    pairings.melee_size = row.integer(3, 2, max_melee_size);
    return pairings;
}

}  // namespace

Database::Database(const fs::path& path, Access access)
    : connection_(checked_database_path(path, access), access == Access::write) {
    if (!is_unused(path)) check_identity();
    if (access == Access::read) connection_.execute("PRAGMA query_only = ON; BEGIN");
    if (has_plan()) {
        require_known_version(connection_, single_integer(connection_, "PRAGMA user_version"));
    } else if (access == Access::read) {
        throw InputError(connection_.name() +
                         " holds no tournament; `tankyard tournament --db FILE` stores one");
    }
}

Database::~Database() {
    // At rest the database is one file, which can be copied or read from a read-only place. While another
    // program has it open this fails, and does no harm.
    if (shared_) connection_.try_execute("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
}

bool Database::is_unused(const fs::path& path) {
    std::error_code ignored;
    return !fs::exists(path, ignored) || fs::file_size(path, ignored) == 0;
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
    Statement check(connection_, "PRAGMA quick_check(1)");
    if (check.run() && check.text(0) != "ok") throw connection_.damaged("SQLite's check of its pages failed");
}

bool Database::has_plan() const {
    return single_integer(connection_, "SELECT count(*) FROM sqlite_master") != 0;
}

PlanIds Database::plan_ids() const {
    PlanIds ids;
    ids.conditions = static_cast<uint64_t>(single_integer(connection_, "SELECT conditions FROM tournament"));
    Statement entries(connection_, "SELECT entrant FROM entries ORDER BY position LIMIT ?");
    for (entries.run(max_entrants + 1); entries.has_row(); entries.next())
        ids.entrants.push_back(entries.bits(0));
    if (ids.entrants.size() < 2 || ids.entrants.size() > max_entrants) {
        throw connection_.damaged("its number of entrants is out of range");
    }
    return ids;
}

Plan Database::plan() const {
    Statement row(connection_, "SELECT format, battles, stages, melee_size, shards FROM tournament");
    if (!row.run()) throw connection_.damaged("its tournament is missing");
    const PlanIds ids = plan_ids();
    Plan plan{
        stored_pairings(connection_, row), conditions(ids.conditions), {}, {}, row.integer(4, 1, max_shards)};
    for (const uint64_t id : ids.entrants) plan.entrants.push_back(entrant(id));
    Statement rejections(connection_, "SELECT name, reason FROM rejections ORDER BY position");
    for (rejections.run(); rejections.has_row(); rejections.next()) {
        plan.rejected.push_back({printable(rejections.text(0)), printable_lines(rejections.text(1))});
    }
    return plan;
}

Conditions Database::conditions(uint64_t id) const {
    Statement row(connection_, "SELECT json FROM conditions WHERE id = ?");
    const auto found = row.run(id) ? conditions_from_json(row.text(0)) : std::nullopt;
    if (!found) throw connection_.damaged("its rules cannot be read");
    return *found;
}

StoredEntrant Database::entrant(uint64_t id) const {
    Statement row(connection_, "SELECT name, content_hash, spec, members FROM entrants WHERE id = ?");
    if (!row.run(id)) throw connection_.damaged("an entrant is missing");
    return {printable(row.text(0)), printable(row.text(1)), std::string(row.text(2)),
            split(printable_lines(row.text(3)), '\n')};
}

void Database::transact(const std::function<void()>& changes) {
    connection_.execute("BEGIN IMMEDIATE");
    try {
        changes();
        connection_.execute("COMMIT");
    } catch (...) {
        connection_.try_execute("ROLLBACK");
        throw;
    }
}

PlanIds Database::set_plan(const Plan& plan) {
    if (!has_plan()) connection_.execute(database_schema);
    connection_.execute("DELETE FROM tournament; DELETE FROM entries; DELETE FROM rejections");

    PlanIds ids;
    Statement known(connection_, "SELECT id FROM conditions");
    for (known.run(); known.has_row(); known.next()) {
        if (conditions(known.bits(0)) == plan.conditions) ids.conditions = known.bits(0);
    }
    if (ids.conditions == 0) {
        Statement add(connection_, "INSERT INTO conditions (json) VALUES (?) RETURNING id");
        add.run(json_of(plan.conditions));
        ids.conditions = add.bits(0);
    }
    const Pairings& pairings = plan.pairings;
    Statement(connection_, "INSERT INTO tournament VALUES (?, ?, ?, ?, ?, ?)")
        .run(ids.conditions, name_of(pairings.format), pairings.battles, pairings.stages, pairings.melee_size,
             plan.shards);

    Statement add_entrant(
        connection_,
        "INSERT INTO entrants (name, content_hash, spec, members) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (name, content_hash, members) DO UPDATE SET spec = excluded.spec RETURNING id");
    Statement add_entry(connection_, "INSERT INTO entries (entrant) VALUES (?)");
    for (const StoredEntrant& entrant : plan.entrants) {
        add_entrant.run(entrant.name, entrant.content_hash, entrant.spec, joined(entrant.members, "\n"));
        ids.entrants.push_back(add_entrant.bits(0));
        add_entrant.reset();
        add_entry.run(ids.entrants.back());
    }
    Statement add_rejection(connection_, "INSERT INTO rejections (name, reason) VALUES (?, ?)");
    for (const Rejection& rejection : plan.rejected) add_rejection.run(rejection.name, rejection.reason);
    return ids;
}

void Database::share() {
    connection_.allow_checkpoints();
    // Where a write-ahead log cannot be had, the usual journal is as safe, only slower.
    shared_ = connection_.try_execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
}

}  // namespace tankyard::arena
