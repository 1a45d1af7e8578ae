#include "core/protocol/battle_protocol.hpp"
#include "harness/catch.hpp"

namespace tankyard::arena {
namespace {

using Seats = std::vector<size_t>;

/// Seats 0 and 1 are a team, against seat 2. The bots have loaded.
BattleProtocol two_against_one(int rounds = 5) {
    BattleSetup setup{.rules = {}, .seed = 1, .seats = {{.side = 0}, {.side = 0}, {.side = 1}}};
    setup.rules.rounds = rounds;
    BattleProtocol protocol(setup, {{"team", "single"}, {"a", "b", "single"}}, {});
    TankyardOrders none{};
    for (const size_t seat : protocol.due()) REQUIRE_FALSE(protocol.accept(seat, none, {}));
    protocol.advance();
    return protocol;
}

std::optional<Failure> send_messages(BattleProtocol& protocol, size_t seat, int count) {
    RecordBuffer buffer;
    TankyardOutbox outbox = buffer.room(4096);
    while (count-- > 0) detail::add_record<TankyardMessage>(outbox, TANKYARD_OUTPUT_MESSAGE)->tank = -1;
    TankyardOrders none{};
    return protocol.accept(seat, none, {outbox.bytes, outbox.used});
}

/// The senders of the messages in the seat's next observation.
std::vector<int> senders_heard(const BattleProtocol& protocol, size_t seat) {
    RecordBuffer buffer;
    void* packet = buffer.room(protocol.most_input_bytes(seat)).bytes;
    protocol.write_input(seat, packet);
    std::vector<int> senders;
    for (const TankyardRecord& record : detail::Records(*static_cast<TankyardPacket*>(packet))) {
        if (record.kind == TANKYARD_EVENT_MESSAGE)
            senders.push_back(detail::record_as<TankyardMessage>(record).tank);
    }
    return senders;
}

TEST_CASE("a message reaches teammates alone, on the next turn alone") {
    BattleProtocol protocol = two_against_one();
    REQUIRE_FALSE(send_messages(protocol, 0, 1));
    CHECK(senders_heard(protocol, 1).empty());
    protocol.advance();
    CHECK(senders_heard(protocol, 1) == std::vector{0});
    CHECK((senders_heard(protocol, 0).empty() && senders_heard(protocol, 2).empty()));
    protocol.advance();
    CHECK(senders_heard(protocol, 1).empty());
}

TEST_CASE("messages past the limit are dropped, with a warning") {
    BattleProtocol protocol = two_against_one();
    REQUIRE_FALSE(send_messages(protocol, 1, 20));
    protocol.advance();
    CHECK(senders_heard(protocol, 0) == std::vector(16, 1));
    CHECK(protocol.take_lines().size() == 1);
}

void order_sleep(BattleProtocol& protocol, size_t seat, TankyardOrders orders = {}) {
    orders.sleep = 1;
    orders.sleep_until_done = orders.given;
    REQUIRE_FALSE(protocol.accept(seat, orders, {}));
}

TEST_CASE("a sleeping bot is next due when all its awaited moves are done") {
    BattleProtocol protocol = two_against_one();
    TankyardOrders turns{};
    turns.given = TANKYARD_ORDER_BODY_TURN | TANKYARD_ORDER_GUN_TURN;
    turns.body_turn = 0.001;
    turns.gun_turn = 0.002;
    order_sleep(protocol, 0, turns);
    turns.body_turn = (25_deg).radians();
    order_sleep(protocol, 1, turns);
    order_sleep(protocol, 2);
    protocol.advance();
    CHECK(protocol.due() == Seats{0});
    order_sleep(protocol, 0);
    protocol.advance();
    CHECK(protocol.due() == Seats{1});
    CHECK(protocol.turns_in_period() == 3);
}

TEST_CASE("a message, a death and a new round each wake a sleeping bot") {
    BattleProtocol protocol = two_against_one();
    REQUIRE_FALSE(send_messages(protocol, 0, 1));
    order_sleep(protocol, 1);
    order_sleep(protocol, 2);
    protocol.advance();
    CHECK(protocol.due() == Seats{0, 1});
    for (const size_t seat : protocol.due()) order_sleep(protocol, seat);
    protocol.advance();
    CHECK(protocol.turns_in_period() > 450);
    CHECK(protocol.due() == Seats{0, 1, 2});
    while (protocol.turns_in_period() != 0) protocol.advance();
    CHECK(protocol.due() == Seats{0, 1, 2});
}

TEST_CASE("a seat that fails is due to load again, until its third fault") {
    BattleProtocol protocol = two_against_one();
    TankyardOrders none{};
    int reloads = 0;
    for (; !protocol.is_finished(); protocol.advance()) {
        if (protocol.is_loading()) {
            CHECK(protocol.due() == Seats{2});
            REQUIRE_FALSE(protocol.accept(2, none, {}));
            ++reloads;
        } else if (protocol.due().back() == 2) {
            protocol.fail(2, {FaultCause::crash, "oops\n"});
        }
    }
    CHECK(reloads == 2);
    const BattleResult result = protocol.take_outcome().result;
    CHECK(result.sides[0].firsts == 5);
    CHECK(result.sides[1].faults.size() == 3);
    CHECK(result.sides[1].faults.back() == Fault{"single", 3, 0, FaultCause::crash, "oops\\x0a"});
}

}  // namespace
}  // namespace tankyard::arena
