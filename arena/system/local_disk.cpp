#include "system/local_disk.hpp"

#include <linux/magic.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace tankyard::arena {

bool is_on_local_disk(const std::filesystem::path& path) {
    constexpr uint32_t zfs = 0x2fc12fc1;
    constexpr uint32_t bcachefs = 0xca451a4e;
    constexpr std::array<uint32_t, 8> local{EXT4_SUPER_MAGIC,
                                            XFS_SUPER_MAGIC,
                                            BTRFS_SUPER_MAGIC,
                                            F2FS_SUPER_MAGIC,
                                            TMPFS_MAGIC,
                                            OVERLAYFS_SUPER_MAGIC,
                                            zfs,
                                            bcachefs};
    struct statfs found{};
    return statfs(path.c_str(), &found) == 0 &&
           std::ranges::find(local, static_cast<uint32_t>(found.f_type)) != local.end();
}

}  // namespace tankyard::arena
