#include "cli/flags/command.hpp"
#include "cli/terminal/json_text.hpp"
#include "loading/bot_files.hpp"
#include "loading/entries/entry_folder.hpp"
#include "loading/naming.hpp"
#include "support/table.hpp"
#include "system/installation.hpp"

namespace tankyard::arena {
namespace {

struct ListedBot {
    /// Empty until it is named, if its path names it.
    std::string name;
    std::string kind;
    std::filesystem::path path;
    std::optional<std::string> problem{};
};

std::string kind_word(const std::filesystem::path& path) {
    if (is_folder(path)) return "folder";
    if (kind_of(path) == FileKind::robot) return "robot";
    return kind_of(path) == FileKind::source ? "source" : kind_of(path) == FileKind::tree ? "tree" : "plugin";
}

std::vector<ListedBot> named_as_entrants(std::vector<ListedBot> bots) {
    std::vector<BotArgument> arguments;
    arguments.reserve(bots.size());
    for (const ListedBot& bot : bots)
        arguments.push_back({bot.name, {{std::filesystem::absolute(bot.path), {}}}});
    const std::vector<EntrantNames> names = name_entrants(arguments);
    for (size_t index = 0; index < bots.size(); ++index) bots[index].name = names[index].name;
    return bots;
}

class BotsCommand : public Command {
public:
    Help help() const override {
        return {"bots",
                "List the samples and the bots in this folder, running none",
                {"tankyard bots", "tankyard bots class/ --json"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positionals("DIR", "List these folders' entries instead, as a tournament would enter them",
                              folders_);
        arguments.flag("--json", "Print the list as JSON", json_);
    }

    int run() override {
        Json list = Json::array();
        Table table(
            {{"Bot", Table::Align::left}, {"Kind", Table::Align::left}, {"Path", Table::Align::left}});
        for (const auto& [name, kind, path, problem] : named_as_entrants(find_bots())) {
            list.push_back({{"name", name}, {"kind", kind}, {"path", path.string()}});
            if (problem) list.back()["problem"] = *problem;
            table.add_row(
                {name, kind, kind == "sample" ? "" : path.string() + (problem ? ": " + *problem : "")});
        }
        json_ ? print_json({{"bots", list}}) : print(table.text());
        return 0;
    }

private:
    std::vector<ListedBot> find_bots() const {
        std::vector<ListedBot> bots;
        const auto add = [&](const std::filesystem::path& path) {
            bots.push_back({"", kind_word(path), path});
        };
        for (const std::string& folder : folders_) {
            if (is_folder(folder) && !is_folder_of_entries(folder)) {
                add(folder);
                continue;
            }
            for (const FoundEntry& entry : find_entries(folder)) {
                bots.push_back({entry.name, entry.problem ? "none" : kind_word(entry.path),
                                std::filesystem::path(folder) / entry.submission.file, entry.problem});
            }
        }
        if (!folders_.empty()) return bots;
        for (const std::string& name : sample_names()) bots.push_back({"", "sample", sample_path(name)});
        // Most folders that happen to be here are no bots.
        for (const auto& path : entries_in(".")) {
            if (!is_folder(path) || !is_folder_of_entries(path)) add(path.filename());
        }
        return bots;
    }

    std::vector<std::string> folders_;
    bool json_ = false;
};

const Registered<BotsCommand> bots_command;

}  // namespace
}  // namespace tankyard::arena
