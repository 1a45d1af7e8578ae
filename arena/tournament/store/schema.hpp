// The database's tables in each version of its format, which docs/database.md gives.
#pragma once

#include "tournament/store/sqlite.hpp"

namespace tankyard::arena {

inline constexpr int64_t database_version = 3;

/// 0 for a file with no tables yet.
int64_t version_of(const Connection& connection);

/// Inside a transaction. Makes the tables in a new file, or migrates an older file. Its battles are not
/// rewritten, so this takes no longer for a large one.
void upgrade_schema(const Connection& connection);

/// Makes an older file look like a current one to this connection, without changing the file: it migrates
/// temporary copies of the small tables.
void view_as_current(const Connection& connection);

}  // namespace tankyard::arena
