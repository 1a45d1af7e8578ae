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

std::string pack_stats(const Stats& stats) {
    if (stats == Stats{}) return {};
    ByteWriter writer;
    for (const StatField& field : stat_fields) {
        if (field.is_count) {
            writer.number(static_cast<uint64_t>(stats.*field.value));
        } else {
            writer.real(stats.*field.value);
        }
    }
    return writer.bytes();
}

std::optional<Stats> unpack_stats(std::string_view bytes) {
    Stats stats;
    ByteReader reader(bytes);
    try {
        for (const StatField& field : stat_fields) {
            if (reader.left() == 0) break;
            stats.*field.value =
                field.is_count ? static_cast<double>(reader.number(INT64_MAX)) : reader.real();
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return stats;
}

}  // namespace tankyard::arena
