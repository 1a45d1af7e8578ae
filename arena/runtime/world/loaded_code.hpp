#pragma once

#include <link.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

namespace tankyard::arena {

/// The addresses of a shared library in this process.
struct LoadedCode {
    uintptr_t start = 0;
    uintptr_t end = 0;

    bool holds(uintptr_t address) const { return address > start && address < end; }

    /// Empty unless a library is loaded under this name; the program's own is empty. It allocates nothing.
    static LoadedCode named(std::string_view name) {
        std::pair search{name, LoadedCode{}};
        const auto visit = [](dl_phdr_info* library, size_t, void* data) {
            auto& [wanted, found] = *static_cast<decltype(search)*>(data);
            if (wanted != library->dlpi_name) return 0;
            found.start = library->dlpi_addr;
            for (const auto& segment : std::span(library->dlpi_phdr, library->dlpi_phnum))
                found.end = std::max(found.end, found.start + segment.p_vaddr + segment.p_memsz);
            return 1;
        };
        dl_iterate_phdr(visit, &search);
        return search.second;
    }
};

}  // namespace tankyard::arena
