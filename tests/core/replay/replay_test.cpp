#include <unistd.h>

#include <map>

#include "core/protocol/output_check.hpp"
#include "core/replay/staged_battle.hpp"
#include "harness/catch.hpp"
#include "runner/job/file_recorder.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

std::string file_of(const StagedBattle& battle) {
    const auto path =
        std::filesystem::temp_directory_path() / ("tankyard-replay-" + std::to_string(getpid()));
    FileRecorder recorder({path, true});
    battle.play(recorder);
    std::string bytes = read_file(path, max_replay_file_bytes);
    std::filesystem::remove(path);
    return bytes;
}

Playback played(std::string bytes) {
    return played_through(std::make_shared<ReplayFile>(std::move(bytes)));
}

struct OutputCounter : BattleObserver {
    std::map<uint32_t, int> kinds;

    void on_output(const Battle& /*battle*/, size_t /*seat*/, detail::Records records) override {
        for (const TankyardRecord& record : records) ++kinds[record.kind];
    }
};

std::map<uint32_t, int> output_in(const std::shared_ptr<const Recording>& recording) {
    OutputCounter counter;
    for (Playback playback(recording); playback.advance(counter);) {
    }
    return counter.kinds;
}

void mutate(std::string& bytes, Random& random) {
    const size_t at = random.bits() % bytes.size();
    switch (random.integer(0, 3)) {
        case 0: bytes[at] = static_cast<char>(bytes[at] ^ (1 << random.integer(0, 7))); break;
        case 1: {
            const auto filler = static_cast<char>(random.integer(0, 9));
            bytes.insert(at, 1 + random.bits() % 9, filler);
            break;
        }
        case 2: bytes.replace(at, 4, 4, '\xff'); break;
        default: bytes.erase(at + 1, 1 + random.bits() % 30);
    }
}

TEST_CASE("a replay gives the live battle's exact result, faults included") {
    StagedBattle battle;
    battle.seed = GENERATE(1U, 2U, 3U);
    battle.rule_set = GENERATE(RuleSet::classic, RuleSet::guided);
    battle.rounds = 3;
    battle.crash = Moment{2, 20};
    BattleObserver nobody;
    const BattleResult live = battle.play(nobody);
    const Playback end = played(file_of(battle));
    CHECK(end.battle_ended());
    CHECK(end.result() == live);
    CHECK(end.result().sides.back().faults.size() == 1);
}

TEST_CASE("every bit of an order that is given comes back") {
    Random random(5);
    OrderCodec writer;
    OrderCodec reader;
    Tank tank;
    tank.events.emplace_back().scan = {
        {sizeof(TankyardScanEvent), TANKYARD_EVENT_SCAN}, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    for (int i = 0; i < 5000; ++i) {
        tank.events[0].scan.bearing = random.chance(0.1) ? 0 : random.uniform(-3, 3);
        TankyardOrders sent = StagedBattle::orders_for(tank, random);
        sent.given |= 0x3ffU;
        if (random.chance(0.2)) sent.body_turn = std::bit_cast<double>(random.bits());
        ByteWriter out;
        writer.write(out, sent, tank);
        ByteReader in(out.bytes());
        const TankyardOrders got = reader.read(in, tank);
        using Bytes = std::array<char, sizeof sent>;
        REQUIRE(std::bit_cast<Bytes>(got) == std::bit_cast<Bytes>(sent));
        REQUIRE(in.left() == 0);
    }
}

TEST_CASE("colours are always kept, debug output on request, and nothing else") {
    const auto plain = output_in(recorded({}, false));
    REQUIRE(plain.size() == 1);
    const int calls = plain.at(TANKYARD_OUTPUT_COLOURS);
    CHECK(output_in(recorded({}, true)) == std::map<uint32_t, int>{{TANKYARD_OUTPUT_COLOURS, calls},
                                                                   {TANKYARD_OUTPUT_LOG, calls},
                                                                   {TANKYARD_OUTPUT_VALUE, calls},
                                                                   {TANKYARD_OUTPUT_DRAWING, 2 * calls}});
}

TEST_CASE("a file that is cut anywhere plays its whole rounds, or says that it has none") {
    StagedBattle battle;
    battle.rounds = 3;
    const std::string whole = file_of(battle);
    const BattleResult full = played(whole).result();
    int most_rounds = 0;
    for (size_t size = 1; size < whole.size(); size += size < 150 ? 1 : 97) {
        try {
            const Playback end = played(whole.substr(0, size));
            REQUIRE_FALSE(end.battle_ended());
            REQUIRE_THAT(describe_cut(end), ContainsSubstring("cut off"));
            most_rounds = end.result().rounds;
            REQUIRE(end.result().round_turns ==
                    std::vector(full.round_turns.begin(), full.round_turns.begin() + most_rounds));
        } catch (const InputError& error) {
            REQUIRE_THAT(error.what(), ContainsSubstring("cut off before the battle starts"));
        }
    }
    CHECK(most_rounds == 2);
}

TEST_CASE("a damaged file never passes for a whole battle with another result") {
    const std::string whole = file_of({});
    const BattleResult truth = played(whole).result();
    Random random(11);
    int refused = 0;
    for (int i = 0; i < 400; ++i) {
        std::string bytes = whole;
        mutate(bytes, random);
        try {
            const Playback end = played(bytes);
            // Bytes that are lost from the last block look like a cut.
            REQUIRE((end.battle_ended() ? end.result() == truth : bytes.size() < whole.size()));
        } catch (const InputError&) {
            ++refused;
        }
    }
    CHECK(refused > 300);
}

TEST_CASE("blocks that are altered behind their checksums are played or refused, and nothing worse") {
    StagedBattle battle;
    battle.crash = Moment{1, 30};
    const auto whole = recorded(battle);
    Random random(12);
    int refused = 0;
    for (int i = 0; i < 1500; ++i) {
        const auto altered = std::make_shared<BlockList>(true);
        altered->blocks = whole->blocks;
        mutate(altered->blocks[random.bits() % altered->blocks.size()], random);
        try {
            output_in(altered);
        } catch (const DamagedReplay&) {
            ++refused;
        }
    }
    CHECK(refused > 1000);
}

TEST_CASE("a replay cannot go on without hashes, or stand still for ever") {
    const auto forged = recorded({});
    const auto entries = [](size_t count, std::string_view entry) {
        std::string block(1, static_cast<char>(EntryKind::round_start));
        for (size_t i = 0; i < count; ++i) block += entry;
        return block;
    };
    ReplayHeader header = read_header(forged->blocks[0]);
    header.setup.rules.inactivity_turns = 1'000'000;
    ByteWriter out;
    write_header(out, header);
    forged->blocks = {out.bytes(), entries(max_turns_between_hashes, "\x02")};
    CHECK(played_through(forged).moment() == Moment{1, max_turns_between_hashes});
    forged->blocks[1] =
        GENERATE_COPY(entries(max_turns_between_hashes + 1, "\x02"), entries(10'000, "\x05\x01"));
    CHECK_THROWS_WITH(played_through(forged), ContainsSubstring("do not fit"));
}

TEST_CASE("stored output must be in bounds, and of a kind that replays keep") {
    struct alignas(8) {
        TankyardText line{{24, TANKYARD_OUTPUT_LOG}, {16, 7}};
        char text[8] = "1234567";
    } output;
    size_t bytes = sizeof output;
    CHECK_NOTHROW(check_output({&output, bytes}));

    SECTION("a span with no room for its zero") {
        output.line.text.length = 8;
    }
    SECTION("a record longer than its entry") {
        bytes = 16;
    }
    SECTION("a record of no length") {
        output.line.record.size = 0;
    }
    SECTION("a kind that is not kept") {
        output.line.record.kind = GENERATE(uint32_t{TANKYARD_OUTPUT_SAVE}, output_abi_version, 0x306U);
    }
    CHECK_THROWS_AS(check_output({&output, bytes}), DamagedReplay);
}

TEST_CASE("another seed under the same orders is refused") {
    const auto forged = recorded({});
    ReplayHeader header = read_header(forged->blocks[0]);
    ++header.setup.seed;
    ByteWriter out;
    write_header(out, header);
    forged->blocks[0] = out.bytes();
    CHECK_THROWS_AS(played_through(forged), DamagedReplay);
}

}  // namespace
}  // namespace tankyard::arena
