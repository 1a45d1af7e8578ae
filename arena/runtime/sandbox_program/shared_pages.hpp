#pragma once

#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <span>
#include <string_view>

namespace tankyard::arena {

/// Maps the code and constants of the library loaded as `name` from `twin`, an open file with the same bytes.
/// A plugin's copies then share those pages, rather than push each other out of the processor's caches.
inline void share_read_only_pages(std::string_view name, int twin) {
    std::pair wanted{name, twin};
    const auto visit = [](dl_phdr_info* library, size_t, void* data) {
        const auto& [path, file] = *static_cast<decltype(wanted)*>(data);
        if (path != library->dlpi_name) return 0;
        const std::span segments(library->dlpi_phdr, library->dlpi_phnum);
        const auto page = static_cast<uintptr_t>(getpagesize());
        // NOLINTBEGIN(performance-no-int-to-ptr): the loader gives numbers.
        for (const auto& segment : segments) {
            if (segment.p_type != PT_DYNAMIC) continue;
            // The loader has then changed the code.
            for (auto* entry = reinterpret_cast<const ElfW(Dyn)*>(library->dlpi_addr + segment.p_vaddr);
                 entry->d_tag != DT_NULL; ++entry) {
                if (entry->d_tag == DT_TEXTREL ||
                    (entry->d_tag == DT_FLAGS && (entry->d_un.d_val & DF_TEXTREL) != 0))
                    return 1;
            }
        }
        for (const auto& segment : segments) {
            if (segment.p_type != PT_LOAD || (segment.p_flags & PF_W) != 0) continue;
            const uintptr_t lead = segment.p_vaddr % page;
            const void* const given =
                mmap(reinterpret_cast<void*>(library->dlpi_addr + segment.p_vaddr - lead),
                     segment.p_filesz + lead, PROT_READ | ((segment.p_flags & PF_X) != 0 ? PROT_EXEC : 0),
                     MAP_PRIVATE | MAP_FIXED, file, static_cast<off_t>(segment.p_offset - lead));
            // The copy's own pages serve as well.
            if (given == MAP_FAILED) break;
        }
        // NOLINTEND(performance-no-int-to-ptr)
        return 1;
    };
    dl_iterate_phdr(visit, &wanted);
}

}  // namespace tankyard::arena
