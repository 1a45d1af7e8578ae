#include "tournament/store/bot_rows.hpp"

#include <array>

#include "loading/content_hash.hpp"
#include "loading/data_folder.hpp"
#include "loading/stored_code.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"
#include "tournament/store/stored_files.hpp"

namespace tankyard::arena {
namespace {

/// What a row of `bot_parts` is to its member. A `data_folder` comes before the `data` in it.
enum class PartRole { code, parameter, tree, data_folder, data };
constexpr std::array<std::string_view, 5> part_role_names{"code", "parameter", "tree", "data_folder", "data"};

constexpr size_t max_part_bytes = size_t{256} << 20U;
/// A small file must not unpack to fill the memory or the disk.
constexpr size_t max_entrant_bytes = size_t{2} << 30U;

constexpr const char* select_parts =
    "SELECT member, role, name, file, position FROM bot_parts WHERE content_hash = ? ORDER BY member, "
    "position";
constexpr const char* insert_part = "INSERT INTO bot_parts VALUES (?, ?, ?, ?, ?, ?)";

bool holds_bot(const Connection& connection, const std::string& content_hash) {
    return Statement(connection, select_parts).run(content_hash);
}

struct StoredPart {
    PartRole role = PartRole::code;
    std::string name;
    std::string file;

    auto operator<=>(const StoredPart&) const = default;
};

/// Takes what it unpacks from `bytes_left`.
BotProgram program_from(const Connection& connection, const std::vector<StoredPart>& parts,
                        const std::string& shown_as, size_t& bytes_left) {
    BotProgram program;
    std::shared_ptr<DataSnapshot> data;
    for (const auto& [role, name, file] : parts) {
        std::string bytes = stored_file(connection, file, std::min(max_part_bytes, bytes_left));
        bytes_left -= bytes.size();
        switch (role) {
            case PartRole::code: program.code = code_from_stored(name, std::move(bytes), shown_as); break;
            case PartRole::parameter: program.parameters.push_back({name, std::move(bytes)}); break;
            case PartRole::tree: program.files.push_back({name, std::move(bytes)}); break;
            case PartRole::data_folder: data = std::make_shared<DataSnapshot>(name); break;
            case PartRole::data:
                if (!data) throw connection.damaged("a bot's data has no folder");
                data->add(name, bytes);
                break;
        }
    }
    if (!program.code) throw connection.damaged("a bot has no code");
    if (data) program.data_folder = data->path();
    program.data = std::move(data);
    return program;
}

}  // namespace

void BotInserter::add(const Entrant& entrant) {
    if (holds_bot(connection_, entrant.content_hash)) return;
    tell_if_first();
    for (size_t number = 0; number < entrant.members.size(); ++number) add_member(entrant, number);
}

void BotInserter::add_member(const Entrant& entrant, size_t number) {
    Statement insert(connection_, insert_part);
    int position = 0;
    const auto add_part = [&](PartRole role, std::string_view name, const std::string& file) {
        insert.run(entrant.content_hash, number, position++, part_role_names.at(static_cast<size_t>(role)),
                   name, file);
    };
    const auto store_once = [&](const std::string& key, const auto& read) {
        std::string& file = known_files_[key];
        if (file.empty()) file = store_file(connection_, read());
        return file;
    };
    const BotProgram& member = entrant.members[number];
    const BotCode& code = *member.code;
    add_part(PartRole::code, code.kind(), store_once(code.hash(), [&] { return code.stored_bytes(); }));
    for (const auto& [name, text] : member.parameters)
        add_part(PartRole::parameter, name, store_file(connection_, text));
    for (const auto& [name, text] : member.files)
        add_part(PartRole::tree, name, store_file(connection_, text));
    if (!member.data) return;
    add_part(PartRole::data_folder, member.data->origin().filename().string(), store_file(connection_, ""));
    const std::string data_hash = member.data->hash();
    for (const std::filesystem::path& file : member.data->files()) {
        const auto read = [&] { return read_file(member.data->path() / file, DataSnapshot::max_bytes); };
        add_part(PartRole::data, file.string(), store_once(data_hash + file.string(), read));
    }
}

void BotInserter::copy(const Database& from, const StoredEntrant& entrant) {
    if (holds_bot(connection_, entrant.content_hash)) return;
    Statement parts(from.connection(), select_parts);
    Statement insert(connection_, insert_part);
    if (parts.run(entrant.content_hash)) tell_if_first();
    for (; parts.has_row(); parts.next()) {
        insert.run(entrant.content_hash, parts.integer(0), parts.integer(4), parts.text(1), parts.text(2),
                   store_file(connection_, stored_file(from.connection(), parts.text(3), max_part_bytes)));
    }
}

void BotInserter::tell_if_first() const {
    if (connection_.integer("SELECT 1 FROM bot_parts LIMIT 1") != 0) return;
    log_info(connection_.name() +
             " now holds the entrants' programs and data, so that any battle can be played again. Whoever "
             "gets the file gets those too");
}

std::vector<BotProgram> stored_programs(const Database& database, const StoredEntrant& stored) {
    const Connection& connection = database.connection();
    std::map<int, std::vector<StoredPart>> by_member;
    Statement rows(connection, select_parts);
    for (rows.run(stored.content_hash); rows.has_row(); rows.next()) {
        by_member[rows.integer(0, 0, int{max_tanks})].push_back(
            {static_cast<PartRole>(rows.choice(1, part_role_names)), std::string(rows.text(2)),
             std::string(rows.text(3))});
    }
    std::map<std::vector<StoredPart>, BotProgram> programs;
    std::vector<BotProgram> members;
    size_t bytes_left = max_entrant_bytes;
    for (const auto& [number, parts] : by_member) {
        if (!programs.contains(parts))
            programs[parts] = program_from(connection, parts, stored.name, bytes_left);
        members.push_back(programs[parts]);
    }
    if (!members.empty() && content_hash_of(members) != stored.content_hash)
        throw connection.damaged(in_quotes(stored.name) + " is not as it was stored");
    return members;
}

}  // namespace tankyard::arena
