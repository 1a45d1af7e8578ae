#include "tournament/store/schema.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

namespace tankyard::arena {
namespace {

constexpr const char* to_version_1 = R"(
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

constexpr const char* to_version_2 = R"(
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
INSERT INTO runs
    SELECT 1, '', '', conditions, format, battles, stages, melee_size, shards, 0, 0, format != 'swiss' FROM tournament;
INSERT INTO run_entrants SELECT 1, position, entrant, '', '', '', '', 0 FROM entries;
INSERT INTO run_rejections SELECT 1, position, name, reason, '', '', '', '', 0 FROM rejections;
DROP TABLE tournament;
DROP TABLE entries;
DROP TABLE rejections;
)";

/// store_old_pairings() completes it.
constexpr const char* to_version_3 = R"(
ALTER TABLE sides ADD COLUMN repeats INTEGER NOT NULL DEFAULT 1;
CREATE TABLE replays (battle INTEGER PRIMARY KEY REFERENCES battles, data BLOB NOT NULL);
CREATE TABLE run_matches (
    run INTEGER NOT NULL REFERENCES runs, stage INTEGER NOT NULL, position INTEGER NOT NULL,
    first INTEGER NOT NULL, second INTEGER, first_repeat INTEGER NOT NULL,
    PRIMARY KEY (run, stage, position)) WITHOUT ROWID;
ALTER TABLE run_entrants ADD COLUMN flags TEXT NOT NULL DEFAULT '';
ALTER TABLE run_entrants ADD COLUMN alias TEXT NOT NULL DEFAULT '';
ALTER TABLE run_rejections ADD COLUMN flags TEXT NOT NULL DEFAULT '';
ALTER TABLE run_rejections ADD COLUMN undecided INTEGER NOT NULL DEFAULT 0;
CREATE TABLE run_students (
    run INTEGER NOT NULL REFERENCES runs, entry TEXT NOT NULL, name TEXT NOT NULL, id TEXT NOT NULL,
    login TEXT NOT NULL, display_name TEXT NOT NULL, key TEXT NOT NULL);
CREATE INDEX run_students_by_run ON run_students (run);
INSERT INTO run_students
    SELECT run, name, owner, course_id, '', iif(owner = '' OR instr(name || '#', owner || '#') = 1, '', name), ''
    FROM (SELECT run, name, owner, course_id FROM run_entrants JOIN entrants ON entrants.id = entrant
          UNION ALL SELECT run, name, owner, course_id FROM run_rejections)
    WHERE owner != '' OR course_id != '';
CREATE TABLE challenge_runs (id INTEGER PRIMARY KEY, date TEXT NOT NULL, after_run INTEGER NOT NULL, json TEXT NOT NULL);
CREATE TABLE versions (
    id INTEGER PRIMARY KEY, date TEXT NOT NULL, content_hash TEXT NOT NULL UNIQUE,
    entrant INTEGER NOT NULL REFERENCES entrants);
)";

/// A new file takes every step, so all files are alike. A step may do anything to the small tables, but can
/// only add columns with defaults to the bulky ones.
constexpr std::array<const char*, database_version> schema_steps{to_version_1, to_version_2, to_version_3};
constexpr std::array<std::string_view, 6> bulky_tables{"battles", "sides",   "faults",
                                                       "rounds",  "replays", "files"};

/// Temporary tables hide the file's own of the same name.
void take_steps_in_temporary_tables(const Connection& connection, int64_t from, int64_t to) {
    for (int64_t version = from; version < to; ++version) {
        std::string step = schema_steps.at(static_cast<size_t>(version));
        constexpr std::string_view create = "CREATE TABLE";
        for (size_t at = step.find(create); at != std::string::npos; at = step.find(create, at))
            step.replace(at, create.size(), "CREATE TEMP TABLE");
        connection.execute(step.c_str());
    }
}

std::vector<std::string> first_column_of(const Connection& connection, const std::string& query) {
    std::vector<std::string> values;
    Statement rows(connection, query.c_str());
    for (rows.run(); rows.has_row(); rows.next()) values.emplace_back(rows.text(0));
    return values;
}

/// Replaces an empty temporary table by the file's rows, with the defaults of the columns that they lack.
void uncover_table(const Connection& connection, const std::string& table) {
    const auto added = first_column_of(
        connection,
        fmt::format(
            "SELECT ifnull(dflt_value, 'NULL') || ' AS ' || name FROM pragma_table_info('{0}', 'temp') "
            "WHERE name NOT IN (SELECT name FROM pragma_table_info('{0}', 'main'))",
            table));
    connection.execute(("DROP TABLE temp." + table).c_str());
    if (added.empty()) return;
    connection.execute(
        fmt::format("CREATE TEMP VIEW {0} AS SELECT *, {1} FROM main.{0}", table, fmt::join(added, ", "))
            .c_str());
}

}  // namespace

int64_t version_of(const Connection& connection) {
    if (connection.integer("SELECT count(*) FROM sqlite_master") == 0) return 0;
    return connection.integer("PRAGMA user_version");
}

void upgrade_schema(const Connection& connection) {
    const int64_t found = version_of(connection);
    if (found >= database_version) return;
    for (int64_t version = found; version < database_version; ++version)
        connection.execute(schema_steps.at(static_cast<size_t>(version)));
    // The application id spells "TkYd".
    connection.execute(
        fmt::format("PRAGMA application_id = 0x546b5964; PRAGMA user_version = {}", database_version)
            .c_str());
}

void view_as_current(const Connection& connection) {
    const int64_t found = version_of(connection);
    if (found >= database_version) return;
    take_steps_in_temporary_tables(connection, 0, found);
    std::vector<std::string> left_in_file;
    for (const std::string& table :
         first_column_of(connection, "SELECT name FROM sqlite_temp_master WHERE type = 'table'")) {
        if (std::ranges::find(bulky_tables, table) != bulky_tables.end()) {
            left_in_file.push_back(table);
        } else {
            connection.execute(fmt::format("INSERT INTO temp.{0} SELECT * FROM main.{0}", table).c_str());
        }
    }
    take_steps_in_temporary_tables(connection, found, database_version);
    for (const std::string& table : left_in_file) uncover_table(connection, table);
}

}  // namespace tankyard::arena
