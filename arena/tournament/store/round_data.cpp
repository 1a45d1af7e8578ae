#include "tournament/store/round_data.hpp"

#include "core/replay/bytes.hpp"

namespace tankyard::arena {
namespace {

constexpr unsigned turns_bytes = 4;
constexpr unsigned place_bytes = 2;

}  // namespace

std::string pack_rounds(const BattleResult& result) {
    ByteWriter writer;
    for (size_t round = 0; round < result.round_turns.size(); ++round) {
        writer.fixed(static_cast<uint64_t>(result.round_turns[round]), turns_bytes);
        for (const SideResult& side : result.sides) {
            writer.real(side.rounds.at(round).score);
            writer.fixed(static_cast<uint64_t>(side.rounds.at(round).place), place_bytes);
        }
    }
    return writer.bytes();
}

bool unpack_rounds(std::string_view bytes, BattleResult& result) {
    if (bytes.size() % (turns_bytes + result.sides.size() * (sizeof(double) + place_bytes)) != 0)
        return false;
    result.round_turns.clear();
    for (ByteReader reader(bytes); reader.left() > 0;) {
        result.round_turns.push_back(static_cast<int>(reader.fixed(turns_bytes)));
        for (SideResult& side : result.sides) {
            side.rounds.push_back({reader.real(), static_cast<int>(reader.fixed(place_bytes))});
        }
    }
    result.rounds = static_cast<int>(result.round_turns.size());
    return true;
}

}  // namespace tankyard::arena
