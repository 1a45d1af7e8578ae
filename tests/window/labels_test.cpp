#include <set>
#include <sstream>

#include "core/replay/staged_battle.hpp"
#include "harness/catch.hpp"
#include "support/text.hpp"
#include "window/field/field_labels.hpp"
#include "window/panels/file_dialog.hpp"
#include "window/ui/bidi.hpp"
#include "window/ui/gui.hpp"
#include "window/ui/paint.hpp"

namespace tankyard::arena::window {
namespace {

TEST_CASE("long names that start alike stay different") {
    const std::vector<std::string> names{"introduction_to_programming_group_1_final_submission_a",
                                         "introduction_to_programming_group_1_final_submission_b",
                                         "introduction_to_programming_group_2_final_submission_a",
                                         "introduction_to_programming_group_2_final_submission_b",
                                         "introduction_to_programming_group_2",
                                         "introduction_to_programming_group_21",
                                         "坦克坦克坦克坦克坦克坦克坦克坦克甲坦克坦克",
                                         "坦克坦克坦克坦克坦克坦克坦克坦克申坦克坦克"};
    for (size_t columns = 12; columns < 60; ++columns) {
        std::set<std::string> cuts;
        for (const std::string& name : names) {
            const std::string cut =
                abbreviated(name, names, [&](auto kept) { return display_width(kept) <= columns; });
            CHECK(display_width(cut) <= columns);
            CHECK(printable(cut) == cut);
            cuts.insert(cut);
        }
        CHECK(cuts.size() == names.size());
    }
    CHECK(short_name("walls", names) == "walls");
    CHECK(short_name(names[0]) == "introduction_to_program…");
}

TEST_CASE("in a crowd every tank has a tag, and no two overlap") {
    StagedBattle battle;
    battle.tanks = 12;
    Player player(recorded(battle));
    Gui gui;
    gui.keep_transcript();
    for (int turn = 0; turn < 120; turn += 10) {
        player.seek({1, turn});
        while (player.is_seeking()) player.update(0, 0);
        double width = 0;
        gui.frame({1280, 720}, 0, [&](Box) {
            width = text_width("bót 1", Face::small_strong);
            draw_field_labels(Camera().project({500, 400}, {0, 0, 400, 320}), player, {});
        });
        std::vector<Vec2> tags;
        std::istringstream lines(gui.transcript());
        std::string name;
        for (Vec2 tag; lines >> tag.x >> tag.y && std::getline(lines, name); tags.push_back(tag)) {
            for (const Vec2 other : tags)
                CHECK((std::fabs(tag.x - other.x) >= width || std::fabs(tag.y - other.y) >= 16));
        }
        CHECK(std::ssize(tags) == player.round().tanks_alive());
    }
}

TEST_CASE("right-to-left names read from the right, and stay in their place in a sentence") {
    const std::string alef = "\u05d0", bet = "\u05d1", gimel = "\u05d2";
    CHECK(in_visual_order("Jörg 12 · 坦克") == "Jörg 12 · 坦克");
    CHECK(in_visual_order(short_name(alef + bet) + ", " + short_name(gimel) + " 30 to 20") ==
          bet + alef + ", " + gimel + " 30 to 20");
    CHECK(in_visual_order(isolated_name(alef + bet + " (2)")) == "(2) " + bet + alef);
    CHECK(in_visual_order(alef + bet + "\n\n" + gimel) == bet + alef + "\n\n" + gimel);
    // Seen, lam, alef and meem become an initial seen, a ligature and a lone meem.
    CHECK(in_visual_order("\u0633\u0644\u0627\u0645") == "\ufee1\ufefc\ufeb3");
}

TEST_CASE("a tilde that starts a path is the home folder") {
    const std::string home = home_folder();
    CHECK(with_home_expanded("~") == home);
    CHECK(with_home_expanded("mine=~/a.cpp+~/b.cpp") == "mine=" + home + "/a.cpp+" + home + "/b.cpp");
    CHECK(with_home_expanded("~old/a~/b.cpp~") == "~old/a~/b.cpp~");
}

}  // namespace
}  // namespace tankyard::arena::window
