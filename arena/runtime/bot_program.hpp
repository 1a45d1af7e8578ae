#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "core/protocol/bot_inputs.hpp"

namespace tankyard::arena {

class BotHost;
class DataSnapshot;
struct BotProgram;
struct HostOptions;

/// A bot's code as it was when it was read, whatever happens to its files. Each runtime has its own kind.
class BotCode {
public:
    virtual ~BotCode() = default;

    /// As the database names it, such as "plugin".
    virtual std::string_view kind() const = 0;
    /// All that is needed to make it again.
    virtual std::string stored_bytes() const = 0;
    /// SHA-256, in hexadecimal, of all that decides how it plays.
    virtual const std::string& hash() const = 0;
    /// For one of Robocode's robots, its class and version. Otherwise empty.
    virtual std::string_view robot_name() const { return {}; }
    /// Whether it must be told every bot's name in that form.
    virtual bool needs_robot_names() const { return false; }

    /// The most battles that one host should take at once.
    virtual size_t max_slots() const = 0;
    /// `program`, whose code this is, outlives the host. MachineError if a second try might succeed.
    virtual std::unique_ptr<BotHost> start(const BotProgram& program, const HostOptions& options) const = 0;
};

/// What drives one tank.
struct BotProgram {
    /// Printable, and unique in its battle.
    std::string name;
    std::shared_ptr<const BotCode> code;
    std::vector<NamedText> parameters;
    /// Where it reads its data: the path of `data`. Empty if it has none.
    std::filesystem::path data_folder;
    /// A tree's XML, then what that includes.
    std::vector<NamedText> files;
    /// The user's files that it was made from, headers included: when one changes, so may the bot.
    std::vector<std::filesystem::path> sources;
    /// The user's own data folder, whether or not it exists yet. Empty for a bot from a database.
    std::filesystem::path data_home{};
    /// Printable; each may have several lines.
    std::vector<std::string> compiler_warnings{};
    /// Its data folder as it was when it was read; null if it has none.
    std::shared_ptr<const DataSnapshot> data{};
};

}  // namespace tankyard::arena
