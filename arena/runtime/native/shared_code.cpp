#include "runtime/native/shared_code.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace tankyard::arena {
namespace {

std::optional<dl_phdr_info> loaded_object(const std::string& name) {
    dl_phdr_info wanted{};
    wanted.dlpi_name = name.c_str();
    const auto keep_if_named = [](dl_phdr_info* object, size_t, void* data) {
        auto& found = *static_cast<dl_phdr_info*>(data);
        if (std::string_view(object->dlpi_name) != found.dlpi_name) return 0;
        found = *object;
        return 1;
    };
    return dl_iterate_phdr(keep_if_named, &wanted) != 0 ? std::optional(wanted) : std::nullopt;
}

template <class Value>
Value* at_address(ElfW(Addr) address) {
    return reinterpret_cast<Value*>(address);  // NOLINT(performance-no-int-to-ptr): the loader gives numbers.
}

/// Whether it has constructors or destructors beyond the compiler's own pair, or could register any.
bool runs_code_for_globals(const dl_phdr_info& object, const ElfW(Phdr) & dynamic) {
    ElfW(Addr) names = 0;
    size_t names_size = 0;
    for (auto* entry = at_address<const ElfW(Dyn)>(object.dlpi_addr + dynamic.p_vaddr);
         entry->d_tag != DT_NULL; ++entry) {
        const bool is_array = entry->d_tag == DT_INIT_ARRAYSZ || entry->d_tag == DT_FINI_ARRAYSZ;
        if (is_array && entry->d_un.d_val > sizeof(void*)) return true;
        if (entry->d_tag == DT_STRTAB) names = entry->d_un.d_ptr;
        if (entry->d_tag == DT_STRSZ) names_size = entry->d_un.d_val;
    }
    // On some processors the loader leaves it relative.
    if (names < object.dlpi_addr) names += object.dlpi_addr;
    const std::string_view all(at_address<const char>(names), names_size);
    return std::ranges::any_of(std::array{"atexit", "on_exit", "thread", "thrd_"},
                               [&](const char* word) { return all.find(word) != all.npos; });
}

/// All that a call can change, or nothing if the plugin cannot be shared.
std::span<std::byte> swappable_globals(const std::string& name) {
    constexpr size_t most_bytes = 4096;
    const auto object = loaded_object(name);
    if (!object) return {};
    ElfW(Addr) start = 0;
    ElfW(Addr) end = 0;
    ElfW(Addr) constants_end = 0;
    for (const ElfW(Phdr) & segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
        if (segment.p_type == PT_TLS) return {};
        if (segment.p_type == PT_DYNAMIC && runs_code_for_globals(*object, segment)) return {};
        if (segment.p_type == PT_GNU_RELRO) constants_end = segment.p_vaddr + segment.p_memsz;
        if (segment.p_type != PT_LOAD || (segment.p_flags & PF_W) == 0) continue;
        if (end != 0) return {};
        start = segment.p_vaddr;
        end = start + segment.p_memsz;
    }
    start = std::max(start, constants_end);
    if (start >= end || end - start > most_bytes) return {};
    return {at_address<std::byte>(object->dlpi_addr + start), end - start};
}

}  // namespace

std::optional<SharedCode> SharedCode::load(const std::string& loaded, std::string spare) {
    if (swappable_globals(loaded).empty() || !dlopen(spare.c_str(), RTLD_NOW | RTLD_LOCAL))
        return std::nullopt;
    const std::span<std::byte> live = swappable_globals(spare);
    return SharedCode(std::move(spare), live);
}

}  // namespace tankyard::arena
