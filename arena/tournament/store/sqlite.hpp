// SQLite's C interface, with owners and exceptions.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "support/errors.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace tankyard::arena {

class Connection {
public:
    /// Reads nothing yet. A file that may not be written is opened for reading.
    Connection(const std::filesystem::path& path, bool create);

    void execute(const char* sql) const;
    /// False, with no exception, if it failed.
    bool try_execute(const char* sql) const;
    /// The first value of a query's first row; 0 if it has none.
    int64_t integer(const char* sql) const;
    /// Runs `changes`, which are kept all or not at all.
    void transact(const std::function<void()>& changes) const;

    /// Starts a write-ahead log. That needs memory shared through the file system, so where the file system
    /// is not a local one, or the log fails, this gives false and leaves the usual journal, which is as safe.
    /// No Statement may exist.
    bool try_write_ahead_log();
    /// Moves the file back to the usual journal if it has a write-ahead log that cannot be used here. No
    /// Statement may exist.
    void leave_unusable_log();

    /// The first bytes of the file itself, padded with zeros. Opening it a second time would drop its locks.
    std::string first_bytes(int count) const;
    /// Until this is called, closing never writes the log back into the file.
    void allow_checkpoints() const;
    /// The rows that the last statement changed.
    int changes() const;

    /// In quotes, for a message.
    const std::string& name() const { return name_; }
    InputError damaged(std::string_view how) const;
    /// Throws the last error: InputError if the file or its place is to blame.
    [[noreturn]] void fail() const;

private:
    friend class Statement;

    void open(bool create);

    std::filesystem::path path_;
    std::string name_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

struct Blob {
    std::string_view bytes;
};

class Statement {
public:
    Statement(const Connection& connection, const char* sql);

    /// Binds the values in order and moves to the first row. False if there is none.
    template <class... Values>
    bool run(const Values&... values) {
        reset();
        [[maybe_unused]] int place = 0;
        (bind(++place, values), ...);
        return next();
    }
    bool next();
    bool has_row() const { return has_row_; }
    /// Lets go of the rows that are left.
    void reset();

    int64_t integer(int column) const;
    /// Damage unless it is in the range.
    int integer(int column, int least, int most) const;
    /// The place of the column's text among `names`. Damage if it is none of them.
    size_t choice(int column, std::span<const std::string_view> names) const;
    uint64_t bits(int column) const { return static_cast<uint64_t>(integer(column)); }
    double real(int column) const;
    /// Text or a blob, valid until the next row.
    std::string_view text(int column) const;

private:
    /// SQLite's integers are signed: the 64 bits are kept as they are.
    void bind(int place, uint64_t value) { bind(place, static_cast<int64_t>(value)); }
    void bind(int place, int value) { bind(place, int64_t{value}); }
    void bind(int place, int64_t value);
    void bind(int place, double value);
    void bind(int place, std::string_view value);
    void bind(int place, Blob value);
    void check(int status) const;

    const Connection* connection_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
    bool has_row_ = false;
};

}  // namespace tankyard::arena
