#include "runtime/native/plugin_image.hpp"

#include <elf.h>

#include <algorithm>
#include <cstring>
#include <vector>

#include "runtime/native/bot_process.hpp"
#include "runtime/native/local_host.hpp"
#include "support/errors.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

#if defined(__x86_64__)
constexpr uint16_t this_machine = EM_X86_64;
#elif defined(__aarch64__)
constexpr uint16_t this_machine = EM_AARCH64;
#elif defined(__riscv)
constexpr uint16_t this_machine = EM_RISCV;
#endif

/// Every access is bounds-checked: the file may be anything.
class ElfFile {
public:
    ElfFile(std::string bytes, const std::string& shown_as)
        : name_(in_quotes(shown_as)), bytes_(std::move(bytes)) {
        if (!bytes_.starts_with(ELFMAG)) {
            refuse("it is no shared library. A bot is a .cpp, .c, .so or .xml file, or a folder of sources");
        }
        header_ = at<Elf64_Ehdr>(0);
        if (header_.e_ident[EI_CLASS] != ELFCLASS64 || header_.e_machine != this_machine) {
            refuse("it was built for another kind of processor; build it again here");
        }
        if (header_.e_type != ET_DYN) refuse("it is no shared library; build it with `tankyard build`");
        sections_ = table<Elf64_Shdr>(header_.e_shoff, uint64_t{header_.e_shnum} * sizeof(Elf64_Shdr));
        rebind_unique_symbols();
    }

    std::string whole() && { return std::move(bytes_); }

    /// Leaves out what no segment maps, so debug information changes neither the hash nor the cost of a copy.
    std::string loadable() const {
        const uint64_t table_bytes = uint64_t{header_.e_phnum} * sizeof(Elf64_Phdr);
        uint64_t end = std::max(sizeof header_, header_.e_phoff + table_bytes);
        for (const Elf64_Phdr& segment : table<Elf64_Phdr>(header_.e_phoff, table_bytes)) {
            require_range(segment.p_offset, segment.p_filesz);
            end = std::max(end, segment.p_offset + segment.p_filesz);
        }
        std::string bytes = bytes_.substr(0, end);
        Elf64_Ehdr header = header_;
        header.e_shoff = header.e_shnum = header.e_shstrndx = 0;
        std::memcpy(bytes.data(), &header, sizeof header);
        return bytes;
    }

    std::string sanitizer_library() const {
        const Elf64_Shdr section = section_of_type(SHT_DYNAMIC);
        for (const Elf64_Dyn& entry : table<Elf64_Dyn>(section.sh_offset, section.sh_size)) {
            if (entry.d_tag != DT_NEEDED) continue;
            const std::string_view library = string_at(section, entry.d_un.d_val);
            if (library.starts_with("libasan.so")) return std::string(library);
        }
        return {};
    }

private:
    [[noreturn]] void refuse(const std::string& reason) const {
        throw InputError(name_ + " holds no bot: " + reason);
    }

    void require_range(uint64_t offset, uint64_t size) const {
        if (offset > bytes_.size() || size > bytes_.size() - offset)
            refuse("it is cut off or damaged; build it again");
    }

    template <class Struct>
    std::vector<Struct> table(uint64_t offset, uint64_t size) const {
        require_range(offset, size);
        std::vector<Struct> entries(size / sizeof(Struct));
        if (!entries.empty()) std::memcpy(entries.data(), &bytes_[offset], entries.size() * sizeof(Struct));
        return entries;
    }

    template <class Struct>
    Struct at(uint64_t offset) const {
        return table<Struct>(offset, sizeof(Struct)).front();
    }

    Elf64_Shdr section_of_type(uint32_t type) const {
        for (const Elf64_Shdr& section : sections_) {
            if (section.sh_type == type && section.sh_link < sections_.size()) return section;
        }
        refuse("it has no table of dynamic symbols; build it with `tankyard build`");
    }

    std::string_view string_at(const Elf64_Shdr& user, uint64_t index) const {
        constexpr size_t longest_of_interest = 32;
        const uint64_t offset = sections_[user.sh_link].sh_offset + index;
        require_range(offset, 1);
        return {&bytes_[offset], strnlen(&bytes_[offset], longest_of_interest)};
    }

    /// g++ marks `static inline` members and statics in inline functions as unique to the process: copies of
    /// a plugin would share them, and could never be unloaded. As weak symbols they are each copy's own.
    void rebind_unique_symbols() {
        const Elf64_Shdr section = section_of_type(SHT_DYNSYM);
        bool has_entry_point = false;
        uint64_t offset = section.sh_offset;
        for (const Elf64_Sym& symbol : table<Elf64_Sym>(section.sh_offset, section.sh_size)) {
            if (ELF64_ST_BIND(symbol.st_info) == STB_GNU_UNIQUE) {
                bytes_[offset + offsetof(Elf64_Sym, st_info)] =
                    static_cast<char>(ELF64_ST_INFO(STB_WEAK, symbol.st_info));
            }
            if (symbol.st_shndx != SHN_UNDEF && string_at(section, symbol.st_name) == "tankyard_plugin") {
                has_entry_point = true;
            }
            offset += sizeof symbol;
        }
        if (!has_entry_point)
            refuse("it does not export tankyard_plugin; end its source with TANKYARD_BOT(YourClass)");
    }

    std::string name_;
    std::string bytes_;
    Elf64_Ehdr header_{};
    std::vector<Elf64_Shdr> sections_;
};

std::string hash_of_plugin(const std::string& bytes) {
    return sha256_hex(sha256_hex(bytes).append(PluginImage::kind_name));
}

}  // namespace

PluginImage PluginImage::read(const std::filesystem::path& path, const std::string& shown_as) {
    const ElfFile file(read_file(path, max_file_bytes), shown_as);
    PluginImage image(file.loadable());
    image.path_ = std::filesystem::absolute(path);
    image.hash_ = hash_of_plugin(image.bytes_);
    image.sanitizer_library_ = file.sanitizer_library();
    return image;
}

PluginImage PluginImage::from_stored(std::string bytes, const std::string& shown_as) {
    Elf64_Ehdr header{};
    bytes.copy(reinterpret_cast<char*>(&header), sizeof header);
    PluginImage image(std::move(bytes));
    // With no sections it is already as the loader needs it.
    if (header.e_shnum != 0) {
        ElfFile file(std::move(image.bytes_), shown_as);
        image.bytes_ = file.loadable();
        image.sanitizer_library_ = file.sanitizer_library();
        image.with_symbols_ = std::move(file).whole();
    }
    image.hash_ = hash_of_plugin(image.bytes_);
    return image;
}

PluginImage PluginImage::on_system_heap() const {
    PluginImage image = *this;
    image.hash_ = sha256_hex(bytes_);
    image.is_on_system_heap_ = true;
    return image;
}

size_t PluginImage::max_slots() const {
    // Beyond this the processor's caches cost more than sharing saves.
    constexpr size_t max_bytes_of_copies = size_t{32} << 20U;
    return std::max<size_t>(1, max_bytes_of_copies / (bytes_.size() + 1));
}

std::unique_ptr<BotHost> PluginImage::start(const BotProgram& program, const HostOptions& given) const {
    HostOptions options = given;
    if (!can_have_own_heap()) options.world.heap = HeapKind::system;
    if (options.separation == Separation::none) return std::make_unique<LocalHost>(*this, options.world);
    return std::make_unique<BotProcess>(*this, program.data_folder, options);
}

std::string PluginImage::stored_bytes() const {
    if (path_.empty()) return with_symbols_.empty() ? bytes_ : with_symbols_;
    try {
        ElfFile file(read_file(path_, max_file_bytes), "");
        return file.loadable() == bytes_ ? std::move(file).whole() : bytes_;
    } catch (const InputError&) {
        return bytes_;
    }
}

}  // namespace tankyard::arena
