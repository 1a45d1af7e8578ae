// The table `files`: bytes, compressed, under their SHA-256.
#pragma once

#include "tournament/store/sqlite.hpp"

namespace tankyard::arena {

/// Inside a transaction. Gives the hash in hexadecimal. Bytes that are there already are not stored again.
std::string store_file(const Connection& connection, std::string_view bytes);

/// InputError unless the file is there, has that hash and is no longer than `max_bytes`.
std::string stored_file(const Connection& connection, std::string_view hash, size_t max_bytes);

}  // namespace tankyard::arena
