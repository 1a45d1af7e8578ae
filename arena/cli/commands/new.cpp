#include <algorithm>
#include <cctype>

#include "cli/flags/command.hpp"
#include "loading/new_bot.hpp"
#include "support/shell_word.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

constexpr std::string_view starter_advice = R"(Made @NAME@/@NAME@.cpp, with a test and a CMakeLists.txt. Next:

  tankyard battle @FOLDER@ walls --watch     # compiles it, and fights
  cd @FOLDER@ && cmake -B build && cmake --build build && ctest --test-dir build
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
                {"tankyard new my_bot"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("NAME", "The folder to make, whose name is the bot's", typed_);
    }

    int run() override {
        std::filesystem::path folder = std::filesystem::path(typed_).lexically_normal();
        if (!folder.has_filename()) folder = folder.parent_path();
        const std::string name = make_bot_project(folder).stem();
        print(filled_in(filled_in(starter_advice, "@NAME@", name), "@FOLDER@", as_typed(folder)));
        return 0;
    }

private:
    std::string typed_;
};

const Registered<NewCommand> new_command;

}  // namespace
}  // namespace tankyard::arena
