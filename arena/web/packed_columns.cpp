#include "web/packed_columns.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>
#include <numeric>

#include "core/replay/bytes.hpp"

namespace tankyard::arena {
namespace {

/// A shorter column does not repay a code table of its own.
constexpr size_t least_block_bytes = 200;

std::string deflated(const std::vector<std::string>& pieces) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS, 8, Z_FILTERED) != Z_OK)
        throw std::bad_alloc();
    std::string packed;
    const auto feed = [&](const std::string& piece, int flush) {
        stream.next_in = reinterpret_cast<const Bytef*>(piece.data());
        stream.avail_in = static_cast<uInt>(piece.size());
        std::array<Bytef, 16'384> out;
        do {
            stream.next_out = out.data();
            stream.avail_out = out.size();
            deflate(&stream, flush);
            packed.append(out.begin(), out.end() - stream.avail_out);
        } while (stream.avail_out == 0);
    };
    for (const std::string& piece : pieces)
        feed(piece, piece.size() < least_block_bytes ? Z_NO_FLUSH : Z_BLOCK);
    feed("", Z_FINISH);
    deflateEnd(&stream);
    return packed;
}

/// Without padding, which browsers do not need.
std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) text += digits[bits >> (count - 6) & 63U];
    }
    if (count > 0) text += digits[bits << (6 - count) & 63U];
    return text;
}

}  // namespace

void PackedColumns::add(std::vector<int64_t> column, int order) {
    for (int pass = 0; pass < order; ++pass)
        std::adjacent_difference(column.begin(), column.end(), column.begin());
    column.insert(column.begin(), {order, std::ssize(column)});
    ByteWriter out;
    for (const int64_t value : column)
        out.number(static_cast<uint64_t>(value < 0 ? -2 * value - 1 : 2 * value));
    columns_.emplace_back(out.bytes());
}

std::string PackedColumns::text() const {
    return base64(deflated(columns_));
}

}  // namespace tankyard::arena
