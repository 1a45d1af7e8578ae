#include "core/scene/scene.hpp"

#include <set>

#include "core/replay/staged_battle.hpp"
#include "core/scene/art.hpp"
#include "core/scene/side_colours.hpp"
#include "harness/catch.hpp"

namespace tankyard::arena {
namespace {

/// The first round of a battle whose tanks are on these sides, with no turn played.
struct OpeningScene {
    explicit OpeningScene(const std::vector<size_t>& sides, std::vector<std::string> names = {"a", "b", "c"})
        : header(header_of(sides, std::move(names))), battle(header.setup), scene(header) {
        battle.start_round();
        scene.on_round_start(battle);
    }

    static ReplayHeader header_of(const std::vector<size_t>& sides, std::vector<std::string> names) {
        ReplayHeader made;
        names.resize(sides.back() + 1);
        for (const size_t side : sides) {
            made.setup.seats.push_back({side, false});
            made.lineup.tank_names.push_back(names[side]);
        }
        made.lineup.side_names = std::move(names);
        return made;
    }

    void choose(size_t seat, uint32_t body) {
        std::array<uint64_t, 16> buffer{};
        TankyardOutbox outbox{reinterpret_cast<unsigned char*>(buffer.data()), sizeof buffer, 0};
        detail::add_record<TankyardColours>(outbox, TANKYARD_OUTPUT_COLOURS)->body = body << 8U | 255U;
        scene.on_output(battle, seat, {buffer.data(), outbox.used});
    }

    const TankColours& colours(size_t seat) const { return scene.tanks()[seat].colours; }

    ReplayHeader header;
    Battle battle;
    Scene scene;
};

TEST_CASE("a team has one colour and one mark, and its copy has others") {
    OpeningScene opening({0, 0, 0, 1, 1, 1});
    for (size_t seat = 0; seat < 6; ++seat) opening.choose(seat, seat % 3 == 2 ? 0xff0000 : 0x2f6f4f);
    for (size_t seat = 0; seat < 6; ++seat) {
        const TankColours& leader = opening.colours(seat / 3 * 3);
        CHECK(opening.colours(seat).body == leader.key);
        CHECK(opening.colours(seat).key == leader.key);
        CHECK(opening.colours(seat).mark == leader.mark);
    }
    CHECK(opening.colours(0).key == legible(rgb(0x2f6f4f)));
    CHECK(least_difference(opening.colours(0).key, opening.colours(3).key) > 0.14);
    CHECK(opening.colours(0).mark != opening.colours(3).mark);
}

TEST_CASE("a lone tank may change its hull, but not its side's colour") {
    OpeningScene opening({0, 1});
    opening.choose(0, 0xffff00);
    opening.choose(0, 0x00ffff);
    CHECK(opening.colours(0).key == rgb(0xffff00));
    CHECK(opening.colours(0).body == rgb(0x00ffff));
}

TEST_CASE("colours that the colour-blind confuse count as alike") {
    CHECK(least_difference(rgb(0xe06040), rgb(0x70a030)) < 0.06);
    CHECK(least_difference(rgb(0x4080ff), rgb(0xb060ff)) < 0.06);
    CHECK(least_difference(rgb(0x4080ff), rgb(0xffd040)) > 0.2);
}

TEST_CASE("whatever the bots wish, the sides' colours are bright and differ") {
    Random random(1);
    for (size_t trial = 0; trial < 330; ++trial) {
        std::vector<std::optional<Colour>> wishes(trial % 3 == 0 ? 2 : 2 + trial % 11);
        const auto any = [&] {
            return rgb(static_cast<uint32_t>(random.bits()) & (trial % 2 ? 0xffffffU : 0x404040U));
        };
        for (std::optional<Colour>& wish : wishes)
            wish = random.chance(0.8) ? std::optional(any()) : std::nullopt;
        const std::vector<Colour> dealt = deal_side_colours(wishes);
        for (size_t side = 0; side < dealt.size(); ++side) {
            CHECK(std::max({dealt[side].red, dealt[side].green, dealt[side].blue}) > 0.84);
            for (size_t other = 0; other < side; ++other)
                CHECK(least_difference(dealt[side], dealt[other]) >= (dealt.size() == 2 ? 0.14 : 0.015));
        }
    }
}

TEST_CASE("144 sides have 144 pairs of colour and mark") {
    const std::vector<Colour> dealt = deal_side_colours(std::vector<std::optional<Colour>>(144));
    std::set<std::tuple<double, double, size_t>> pairs;
    for (size_t side = 0; side < dealt.size(); ++side) {
        CHECK(mark_of_side(side) < art::catalogue().marks.size());
        pairs.emplace(dealt[side].red, dealt[side].green, mark_of_side(side));
    }
    CHECK(pairs.size() == 144);
}

TEST_CASE("every shape's pieces are convex, as the window needs") {
    const art::Catalogue& all = art::catalogue();
    std::vector<art::Shape> shapes = all.marks;
    shapes.insert(shapes.end(),
                  {all.hull, all.leader_badge, all.turret, all.gun, all.radar, all.missile.body});
    for (const art::Shape& shape : shapes) {
        for (const art::Piece& piece : shape) {
            const auto corner = [&](size_t i) { return piece.corners[i % piece.corners.size()]; };
            std::set<bool> bends;
            for (size_t i = 0; i < piece.corners.size(); ++i)
                bends.insert(cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i + 1)) > 0);
            CHECK(bends.size() == 1);
        }
    }
}

TEST_CASE("every forfeit is in the news") {
    StagedBattle battle;
    battle.crash = Moment{1, 5};
    Playback playback(recorded(battle));
    Scene scene(playback.header());
    while (playback.advance(scene)) {
    }
    std::vector<std::string> forfeits;
    for (const NewsItem& item : scene.news()) {
        if (item.text.starts_with("bót 2")) forfeits.push_back(item.text);
    }
    CHECK(forfeits == std::vector<std::string>{"bót 2 forfeited round 1: stack overflow",
                                               "bót 2 forfeited round 2: too many faults"});
}

TEST_CASE("a verdict names all who share it, and isolates a right-to-left name") {
    const Lineup lineup = OpeningScene::header_of({0, 1, 2, 3, 4}, {"a", "b", "c", "d", "דן"}).lineup;
    const auto verdict = [&](std::vector<SideScore> scores) { return battle_verdict(scores, lineup); };
    CHECK(verdict({{10}, {30}, {20}}) == "b won the battle, 30 to 20");
    CHECK(verdict({{30.1}, {30.3}}) == "b won the battle, 30.30 to 30.10");
    CHECK(verdict({{30}, {10}, {30}}) == "a and c drew the battle, with 30 each");
    CHECK(verdict({{0}, {0}, {0}, {0}, {0}}) == "a, b, c and 2 more drew the battle, with 0 each");
    CHECK(verdict({{0}, {0}, {0}, {0}, {5}}) == isolated_name("דן") + " won the battle, 5 to 0");
    CHECK(isolated_name("דן").size() == 10);
    CHECK(isolated_name("Jörg 坦克") == "Jörg 坦克");
}

}  // namespace
}  // namespace tankyard::arena
