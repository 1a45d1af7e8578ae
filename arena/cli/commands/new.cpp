#include <algorithm>
#include <cctype>

#include "cli/arguments/command.hpp"
#include "loading/new_bot.hpp"
#include "support/errors.hpp"
#include "support/shell_word.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

constexpr std::string_view starter_advice = R"(Made @NAME@/@NAME@.cpp, with a test and a CMakeLists.txt. Next:

  tankyard battle @FIGHT@ --watch     # compiles it, and fights
  cd @FOLDER@ && cmake -B build && cmake --build build && ctest --test-dir build

To learn how its parts work: tankyard learn
)";

constexpr std::string_view tree_advice = R"(Made @NAME@/@NAME@.xml, a behaviour tree. Next:

  tankyard battle @FIGHT@ --watch     # click your tank, and open its Tree tab
  tankyard tree @FOLDER@
)";

/// A folder as one word for a shell, which no sample's name can be mistaken for.
std::string as_typed(const std::filesystem::path& folder) {
    return shell_word((std::filesystem::path(".") / folder).string());
}

class NewCommand final : public Command {
public:
    Help help() const override {
        return {"new",
                "Start a bot: a folder with its source, a test and a CMakeLists.txt",
                {"tankyard new my_bot", "tankyard new my_tree --tree", "tankyard new my_team --team"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("NAME", "The folder to make, whose name is the bot's", typed_);
        arguments.flag("--tree", "A behaviour tree in XML, which needs no compiler", tree_);
        arguments.flag("--team", "A bot whose copies fight as a team", team_);
    }

    int run() override {
        if (tree_ && team_) throw InputError("give --tree or --team, not both");
        std::filesystem::path folder = std::filesystem::path(typed_).lexically_normal();
        if (!folder.has_filename()) folder = folder.parent_path();
        const BotTemplate kind = tree_ ? BotTemplate::tree : team_ ? BotTemplate::team : BotTemplate::bot;
        const std::string name = make_bot_project(folder, kind).stem();
        std::string advice = filled_in(tree_ ? tree_advice : starter_advice, "@NAME@", name);
        advice = filled_in(advice, "@FIGHT@",
                           team_ ? "@FOLDER@+@FOLDER@+@FOLDER@ walls+spin_bot+tracker" : "@FOLDER@ walls");
        print(filled_in(advice, "@FOLDER@", as_typed(folder)));
        return 0;
    }

private:
    std::string typed_;
    bool tree_ = false;
    bool team_ = false;
};

const Registered<NewCommand> new_command;

}  // namespace
}  // namespace tankyard::arena
