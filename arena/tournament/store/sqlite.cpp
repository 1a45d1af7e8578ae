#include "tournament/store/sqlite.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <cstring>

#include "support/text.hpp"
#include "system/local_disk.hpp"

namespace tankyard::arena {

// To SQLite, some relative names are not files: `:memory:`, `file:...`.
Connection::Connection(const std::filesystem::path& path, bool create)
    : path_(std::filesystem::absolute(path)),
      name_(in_quotes(path.string())),
      handle_(nullptr, sqlite3_close) {
    open(create);
}

void Connection::open(bool create) {
    constexpr int lock_wait_ms = 60'000;
    handle_.reset();
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(
        path_.c_str(), &handle,
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
    handle_.reset(handle);
    if (status != SQLITE_OK) fail();
    sqlite3_busy_timeout(handle, lock_wait_ms);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    // The file may be a stranger's: run nothing that it holds.
    for (const int setting :
         {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        sqlite3_db_config(handle, setting, 0, nullptr);
    }
}

void Connection::execute(const char* sql) const {
    if (!try_execute(sql)) fail();
}

bool Connection::try_execute(const char* sql) const {
    return sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr) == SQLITE_OK;
}

int64_t Connection::integer(const char* sql) const {
    Statement query(*this, sql);
    return query.run() ? query.integer(0) : 0;
}

void Connection::transact(const std::function<void()>& changes) const {
    execute("BEGIN IMMEDIATE");
    try {
        changes();
        execute("COMMIT");
    } catch (...) {
        try_execute("ROLLBACK");
        throw;
    }
}

bool Connection::try_write_ahead_log() {
    if (!is_on_local_disk(path_) || !try_execute("PRAGMA journal_mode = WAL")) return false;
    // The pragma only marks the file. The shared memory is first needed by the next access.
    leave_unusable_log();
    return integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode") != 0 &&
           try_execute("PRAGMA synchronous = NORMAL");
}

void Connection::leave_unusable_log() {
    // In the header, a 2 here marks a file with a write-ahead log.
    constexpr size_t read_version_offset = 19;
    if (first_bytes(100)[read_version_offset] != 2) return;
    if (try_execute("SELECT count(*) FROM sqlite_master")) return;
    const int code = sqlite3_errcode(handle_.get());
    if (code != SQLITE_IOERR && code != SQLITE_CANTOPEN && code != SQLITE_PROTOCOL) return;
    // With an exclusive lock from its first access on, SQLite keeps the log's index in private memory.
    open(false);
    try_execute("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE");
    open(false);
}

std::string Connection::first_bytes(int count) const {
    std::string bytes(static_cast<size_t>(count), '\0');
    sqlite3_file* file = nullptr;
    sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    if (file && file->pMethods) file->pMethods->xRead(file, bytes.data(), count, 0);
    return bytes;
}

void Connection::allow_checkpoints() const {
    sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

int Connection::changes() const {
    return sqlite3_changes(handle_.get());
}

InputError Connection::damaged(std::string_view how) const {
    return InputError{
        fmt::format("{} is damaged ({}) and was left as it is; restore a copy, or name a new file", name_,
                    printable(shortened(how, 200)))};
}

void Connection::fail() const {
    std::string reason = sqlite3_errmsg(handle_.get());
    const int code = sqlite3_errcode(handle_.get());
    if (const int cause = sqlite3_system_errno(handle_.get());
        cause != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN)) {
        reason = std::strerror(cause);
    }
    switch (code) {
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
        case SQLITE_CONSTRAINT:
        case SQLITE_ERROR: throw damaged(reason);
        case SQLITE_CANTOPEN:
        case SQLITE_READONLY:
            throw InputError(
                fmt::format("cannot use {}: {}; check its permissions and its folder's", name_, reason));
        default:
            throw std::runtime_error(
                fmt::format("cannot use {}: {}. The battles stored so far are safe: mend the cause and "
                            "repeat the command",
                            name_, reason));
    }
}

Statement::Statement(const Connection& connection, const char* sql)
    : connection_(&connection), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* handle = nullptr;
    check(sqlite3_prepare_v2(connection.handle_.get(), sql, -1, &handle, nullptr));
    handle_.reset(handle);
}

bool Statement::next() {
    const int status = sqlite3_step(handle_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) connection_->fail();
    has_row_ = status == SQLITE_ROW;
    return has_row_;
}

void Statement::reset() {
    sqlite3_reset(handle_.get());
    has_row_ = false;
}

int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

int Statement::integer(int column, int least, int most) const {
    const int64_t value = integer(column);
    if (value >= least && value <= most) return static_cast<int>(value);
    throw connection_->damaged(fmt::format("{} is out of range", sqlite3_column_name(handle_.get(), column)));
}

size_t Statement::choice(int column, std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text(column));
    if (found != names.end()) return static_cast<size_t>(found - names.begin());
    throw connection_->damaged(fmt::format("its {} is unknown", sqlite3_column_name(handle_.get(), column)));
}

double Statement::real(int column) const {
    return sqlite3_column_double(handle_.get(), column);
}

std::string_view Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {bytes ? bytes : "", static_cast<size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

void Statement::bind(int place, int64_t value) {
    check(sqlite3_bind_int64(handle_.get(), place, value));
}

void Statement::bind(int place, double value) {
    check(sqlite3_bind_double(handle_.get(), place, value));
}

void Statement::bind(int place, std::string_view value) {
    // A null pointer would be SQL's NULL.
    check(sqlite3_bind_text64(handle_.get(), place, value.empty() ? "" : value.data(), value.size(),
                              SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int place, Blob value) {
    check(
        sqlite3_bind_blob64(handle_.get(), place, value.bytes.data(), value.bytes.size(), SQLITE_TRANSIENT));
}

void Statement::check(int status) const {
    if (status != SQLITE_OK) connection_->fail();
}

}  // namespace tankyard::arena
