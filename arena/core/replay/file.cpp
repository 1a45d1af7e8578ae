#include "core/replay/file.hpp"

#include <fmt/format.h>
#include <zstd.h>

namespace tankyard::arena {
namespace {

constexpr size_t preamble_bytes = replay_signature.size() + 4;
/// The length and its complement, which tell a damaged length from a file that was cut off.
constexpr size_t length_bytes = 8;

uint32_t checked_version(std::string_view bytes) {
    if (bytes.empty() || !replay_signature.starts_with(bytes.substr(0, replay_signature.size()))) {
        throw InputError("it is not a Tankyard replay. `tankyard battle --record FILE` makes one");
    }
    if (bytes.size() < preamble_bytes) return replay_version;
    const uint64_t version = ByteReader(bytes.substr(replay_signature.size())).fixed(4);
    if (version == 0) throw DamagedReplay("its version is 0");
    if (version > replay_version) {
        throw InputError(fmt::format(
            "the replay is of version {}, and this Tankyard reads up to {}. Play it with a newer Tankyard",
            version, replay_version));
    }
    return static_cast<uint32_t>(version);
}

}  // namespace

std::string replay_preamble() {
    ByteWriter version;
    version.fixed(replay_version, 4);
    return std::string(replay_signature) + version.bytes();
}

std::string framed_block(std::string_view block) {
    thread_local const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
    if (!context) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 6);
    std::string frame(ZSTD_compressBound(block.size()), '\0');
    const size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(), block.data(), block.size());
    if (ZSTD_isError(size)) throw std::runtime_error(ZSTD_getErrorName(size));
    ByteWriter length;
    length.fixed(size, 4);
    length.fixed(~size, 4);
    return length.bytes() + frame.substr(0, size);
}

ReplayFile::ReplayFile(std::string bytes) : bytes_(std::move(bytes)), version_(checked_version(bytes_)) {
    for (size_t at = preamble_bytes; at + length_bytes <= bytes_.size();) {
        ByteReader in(std::string_view(bytes_).substr(at));
        const uint64_t length = in.fixed(4);
        if ((length ^ in.fixed(4)) != UINT32_MAX || length == 0) {
            throw DamagedReplay(fmt::format("the length of the block at byte {} is wrong", at));
        }
        if (length > in.left()) break;
        offsets_.push_back(static_cast<uint32_t>(at));
        at += length_bytes + length;
    }
    if (offsets_.empty()) throw DamagedReplay("it is cut off before the battle starts");
}

Block ReplayFile::block(size_t index) const {
    if (index >= offsets_.size()) return nullptr;
    ByteReader in(std::string_view(bytes_).substr(offsets_[index]));
    const std::string_view frame = in.take(static_cast<uint32_t>(in.fixed(length_bytes)));
    // The codes for an unknown size and for an error are both above the limit.
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > 0 && size <= max_block_bytes) {
        auto block = std::make_shared<std::string>(size, '\0');
        if (ZSTD_decompress(block->data(), size, frame.data(), frame.size()) == size) return block;
    }
    throw DamagedReplay(fmt::format("the block at byte {} fails its check", offsets_[index]));
}

}  // namespace tankyard::arena
