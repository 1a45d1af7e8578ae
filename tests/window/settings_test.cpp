#include <cstdlib>

#include "harness/catch.hpp"
#include "system/files.hpp"
#include "system/temporary_folder.hpp"
#include "window/setup/bot_list.hpp"
#include "window/setup/setup_form.hpp"

namespace tankyard::arena::window {
namespace {

TEST_CASE("settings of version 1 give their set-up back") {
    setenv("XDG_CONFIG_HOME", TANKYARD_SOURCE_DIR "/tests/window/samples", 1);
    const Settings settings = read_settings();
    const SetupForm form({}, settings);
    const TournamentSetup setup = form.tournament();
    CHECK(setup.pairings == Pairings{.format = &knockout_format(), .battles = 2, .seeded = true});
    CHECK(setup.rules.rounds == 3);
    CHECK(setup.seed == 7);
    CHECK(setup.title == "Café \\ Cup");
    CHECK(form.wants_show());
    CHECK(BotList(settings, {}).entered() == std::vector<std::string>{"Mine=chaser:law=lead"});
}

TEST_CASE("settings keep odd text, other keys, and a newer version's file") {
    const TemporaryFolder folder;
    setenv("XDG_CONFIG_HOME", folder.path().c_str(), 1);
    const std::string odd = "a\\u0041=b\nmuted=false\r#é";
    write_settings("muted", {{"muted", "true"}});
    write_settings("setup.", {{"setup.old", "1"}});
    write_settings("setup.", {{"setup.title", odd}});
    CHECK(read_settings() == Settings{{"muted", "true"}, {"setup.title", odd}, {"version", "1"}});

    const std::filesystem::path file = folder.path() / "tankyard" / "window.properties";
    write_file(file, "version=2\nmuted=true\n");
    write_settings("muted", {{"muted", "false"}});
    CHECK(read_settings().empty());
    CHECK(read_file(file, 100) == "version=2\nmuted=true\n");
}

}  // namespace
}  // namespace tankyard::arena::window
