// Which files and folders are bots.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tankyard::arena {

enum class FileKind { source, header, plugin, tree, robot, other };

/// By its extension, in any letter case.
FileKind kind_of(const std::filesystem::path& file);

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

/// Whether its kind is one that makes a bot: neither a header nor unknown.
bool is_bot_file(const std::filesystem::path& file);

/// A .java or .class file.
bool is_java_class(const std::filesystem::path& file);

/// As in pack.jar/sample.Walls, which names one robot in a jar.
bool is_in_jar(const std::filesystem::path& path);

bool is_zip(const std::filesystem::path& path);

/// By its name, such as .git.
bool is_hidden(const std::filesystem::path& path);

/// Whether a file or folder is named as tests are.
bool is_test(const std::filesystem::path& path);

/// NAME_test.cpp beside NAME.cpp. With no such neighbour it may be a bot with an unlucky name.
bool is_test_of_a_neighbour(const std::filesystem::path& file);

/// By their parts, without looking at the disk. A folder is within itself.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// False for what cannot be examined, such as a link in a loop.
bool is_folder(const std::filesystem::path& path);

/// A file's name without its extension, or a folder's name.
std::string name_of_bot(const std::filesystem::path& path);

/// The files beneath a bot's folder, sorted, leaving out its tests, its data, build folders and hidden files.
/// InputError if there are too many.
std::vector<std::filesystem::path> files_of_bot(const std::filesystem::path& folder);

/// Whether this is a folder of entries, rather than one bot.
bool is_folder_of_entries(const std::filesystem::path& path);

/// Sorted, without hidden files, data and build folders. InputError if it cannot be listed.
std::vector<std::filesystem::path> children_of(const std::filesystem::path& folder);

/// Its bot files and child folders, sorted. InputError if it cannot be listed.
std::vector<std::filesystem::path> entries_in(const std::filesystem::path& folder);

}  // namespace tankyard::arena
