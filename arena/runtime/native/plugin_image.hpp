#pragma once

#include "runtime/bot_program.hpp"

namespace tankyard::arena {

/// A plugin's file, read and examined without running any of it.
class PluginImage : public BotCode {
public:
    /// Releases 1 and 2 gave a bot the process's heap, on which a careless one plays otherwise. A plugin that
    /// they stored still gets that, and has another hash than the same file read today, so their results are
    /// never mixed.
    static constexpr std::string_view kind_name = "plugin 2";
    static constexpr std::string_view kind_on_system_heap = "plugin";
    static constexpr size_t max_file_bytes = size_t{256} << 20U;

    /// InputError if it is no plugin for this machine. The message calls it `shown_as`.
    static PluginImage read(const std::filesystem::path& path, const std::string& shown_as);

    /// From stored_bytes(), which may be anything. InputError if they are damaged.
    static PluginImage from_stored(std::string bytes, const std::string& shown_as);

    /// The same code, as releases 1 and 2 knew it.
    PluginImage on_system_heap() const;

    /// For a process that was handed bytes().
    explicit PluginImage(std::string bytes) : bytes_(std::move(bytes)) {}

    /// What the loader needs, changed so that copies of it share no globals.
    const std::string& bytes() const { return bytes_; }

    /// The same with its symbols and debug information, unless the file has changed since.
    std::string stored_bytes() const override;

    const std::string& hash() const override { return hash_; }

    std::string_view kind() const override { return is_on_system_heap_ ? kind_on_system_heap : kind_name; }
    size_t max_slots() const override;
    std::unique_ptr<BotHost> start(const BotProgram& program, const HostOptions& options) const override;

    /// The AddressSanitizer library that must be loaded before it, if any.
    const std::string& sanitizer_library() const { return sanitizer_library_; }
    bool can_have_own_heap() const { return !is_on_system_heap_ && sanitizer_library_.empty(); }

private:
    std::string bytes_;
    /// Where its symbols are: in a file, or else here, or else nowhere.
    std::filesystem::path path_;
    std::string with_symbols_;
    std::string hash_;
    std::string sanitizer_library_;
    bool is_on_system_heap_ = false;
};

/// Null if the bot is no plugin.
inline const PluginImage* plugin_of(const BotProgram& program) {
    return dynamic_cast<const PluginImage*>(program.code.get());
}

}  // namespace tankyard::arena
