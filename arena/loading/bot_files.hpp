// Which files and folders are bots.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tankyard::arena {

enum class FileKind { source, header, plugin, tree, other };

/// By its extension, in any letter case.
FileKind kind_of(const std::filesystem::path& file);

/// False for what cannot be examined, such as a link in a loop.
bool is_folder(const std::filesystem::path& path);

/// A file's name without its extension, or a folder's name.
std::string name_of_bot(const std::filesystem::path& path);

/// The files beneath a bot's folder, sorted, leaving out its tests, its data, build folders and hidden files.
/// InputError if there are too many.
std::vector<std::filesystem::path> files_of_bot(const std::filesystem::path& folder);

/// Whether this is a folder of entries, rather than one bot.
bool is_folder_of_entries(const std::filesystem::path& path);

/// Its bot files and child folders, sorted. InputError if it cannot be listed.
std::vector<std::filesystem::path> entries_in(const std::filesystem::path& folder);

}  // namespace tankyard::arena
