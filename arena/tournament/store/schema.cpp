#include "tournament/store/schema.hpp"

#include <fmt/format.h>

#include <array>

namespace tankyard::arena {
namespace {

// The application id spells "TkYd". A new file is made as version 1 and migrated, so all files are alike.
constexpr const char* version_1_tables = R"(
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

constexpr const char* version_2_additions = R"(
PRAGMA user_version = 2;
ALTER TABLE conditions ADD COLUMN isolation TEXT NOT NULL DEFAULT 'unknown';
ALTER TABLE conditions ADD COLUMN purpose TEXT NOT NULL DEFAULT 'tournament';
ALTER TABLE sides ADD COLUMN stats BLOB NOT NULL DEFAULT x'';
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, date TEXT NOT NULL, title TEXT NOT NULL,
    conditions INTEGER NOT NULL REFERENCES conditions, format TEXT NOT NULL, battles INTEGER NOT NULL,
    stages INTEGER NOT NULL, melee_size INTEGER NOT NULL, shards INTEGER NOT NULL,
    seeded INTEGER NOT NULL, third_place INTEGER NOT NULL, looks_ahead INTEGER NOT NULL);
CREATE TABLE run_entrants (
    run INTEGER NOT NULL REFERENCES runs, position INTEGER NOT NULL, entrant INTEGER NOT NULL REFERENCES entrants,
    owner TEXT NOT NULL, course_id TEXT NOT NULL, file TEXT NOT NULL, note TEXT NOT NULL,
    fell_back INTEGER NOT NULL,
    PRIMARY KEY (run, position), UNIQUE (run, entrant)) WITHOUT ROWID;
CREATE TABLE run_rejections (
    run INTEGER NOT NULL REFERENCES runs, position INTEGER NOT NULL, name TEXT NOT NULL, reason TEXT NOT NULL,
    owner TEXT NOT NULL, course_id TEXT NOT NULL, file TEXT NOT NULL, note TEXT NOT NULL, absent INTEGER NOT NULL,
    PRIMARY KEY (run, position));
CREATE TABLE files (hash TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE bot_parts (
    content_hash TEXT NOT NULL, member INTEGER NOT NULL, position INTEGER NOT NULL, role TEXT NOT NULL,
    name TEXT NOT NULL, file TEXT NOT NULL REFERENCES files,
    PRIMARY KEY (content_hash, member, position)) WITHOUT ROWID;
)";

struct DerivedTable {
    const char* name;
    /// From version 1's tables.
    const char* rows;
};

/// Version 1 holds one tournament, which becomes run 1.
constexpr std::array<DerivedTable, 3> first_run{{
    {"runs",
     "SELECT 1 AS id, '' AS date, '' AS title, conditions, format, battles, stages, melee_size, shards, "
     "0 AS seeded, 0 AS third_place, format != 'swiss' AS looks_ahead FROM tournament"},
    {"run_entrants",
     "SELECT 1 AS run, position, entrant, '' AS owner, '' AS course_id, '' AS file, '' AS note, "
     "0 AS fell_back FROM entries"},
    {"run_rejections",
     "SELECT 1 AS run, position, name, reason, '' AS owner, '' AS course_id, '' AS file, '' AS note, "
     "0 AS absent FROM rejections"},
}};

/// Temporary names hide the file's own.
constexpr const char* version_1_stand_ins = R"(
CREATE TEMP VIEW conditions AS SELECT id, json, 'unknown' AS isolation, 'tournament' AS purpose FROM main.conditions;
CREATE TEMP VIEW sides AS SELECT *, x'' AS stats FROM main.sides;
CREATE TEMP TABLE files (hash, data);
CREATE TEMP TABLE bot_parts (content_hash, member, position, role, name, file);
)";

}  // namespace

int64_t version_of(const Connection& connection) {
    if (connection.integer("SELECT count(*) FROM sqlite_master") == 0) return 0;
    return connection.integer("PRAGMA user_version");
}

void upgrade_schema(const Connection& connection) {
    const int64_t version = version_of(connection);
    if (version == 0) connection.execute(version_1_tables);
    if (version >= 2) return;
    connection.execute(version_2_additions);
    for (const auto& [name, rows] : first_run)
        connection.execute(fmt::format("INSERT INTO {} {}", name, rows).c_str());
    connection.execute("DROP TABLE tournament; DROP TABLE entries; DROP TABLE rejections");
}

void view_as_current(const Connection& connection) {
    if (version_of(connection) != 1) return;
    connection.execute(version_1_stand_ins);
    for (const auto& [name, rows] : first_run)
        connection.execute(fmt::format("CREATE TEMP VIEW {} AS {}", name, rows).c_str());
}

}  // namespace tankyard::arena
