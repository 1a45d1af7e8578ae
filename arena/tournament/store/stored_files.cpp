#include "tournament/store/stored_files.hpp"

#include <zstd.h>

#include "support/sha256.hpp"

namespace tankyard::arena {

std::string store_file(const Connection& connection, std::string_view bytes) {
    std::string hash = sha256_hex(bytes);
    if (Statement(connection, "SELECT 1 FROM files WHERE hash = ?").run(hash)) return hash;
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const size_t size = ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), 3);
    if (ZSTD_isError(size)) throw std::runtime_error(ZSTD_getErrorName(size));
    Statement(connection, "INSERT INTO files VALUES (?, ?)").run(hash, Blob{{frame.data(), size}});
    return hash;
}

std::string stored_file(const Connection& connection, std::string_view hash, size_t max_bytes) {
    Statement row(connection, "SELECT data FROM files WHERE hash = ?");
    if (!row.run(hash)) throw connection.damaged("a bot's file is missing");
    const std::string_view frame = row.text(0);
    // The codes for an unknown size and for an error are both above any limit.
    if (const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size()); size <= max_bytes) {
        std::string bytes(size, '\0');
        if (ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) == size &&
            sha256_hex(bytes) == hash)
            return bytes;
    }
    throw connection.damaged("a bot's file is not as it was stored");
}

}  // namespace tankyard::arena
