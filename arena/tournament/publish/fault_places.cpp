#include "tournament/publish/fault_places.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include "core/protocol/battle_protocol.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t most_fault_places = 30;

/// Without a line to go by, details that differ only in their numbers count as one bug.
std::string place_key(const Fault& fault) {
    std::string key(source_line_in(fault.detail));
    if (!key.empty()) return key;
    key = fault.detail;
    std::erase_if(key, [](unsigned char byte) { return std::isdigit(byte) != 0; });
    return key;
}

}  // namespace

std::string_view source_line_in(std::string_view detail) {
    for (size_t colon = detail.rfind(':'); colon != detail.npos && colon > 0;
         colon = detail.rfind(':', colon - 1)) {
        const size_t end = std::min(detail.find_first_not_of("0123456789", colon + 1), detail.size());
        const size_t start = detail.find_last_of(" (", colon) + 1;
        const std::string_view line = detail.substr(start, end - start);
        if (end > colon + 1 && line.find('.') != line.npos) return line;
    }
    return detail.substr(detail.size());
}

void FaultPlaces::add(const StoredBattle& battle, size_t side) {
    const SideResult& result = battle.result.sides[side];
    std::map<std::string_view, size_t> by_tank;
    bool sat_out = false;
    for (const Fault& fault : result.faults) {
        sat_out |= ++by_tank[fault.bot] == BattleProtocol::max_faults && fault.round < battle.result.rounds;
        const std::pair key(fault.cause, place_key(fault));
        if (places_.size() == most_fault_places && !places_.contains(key)) {
            ++unlisted;
            continue;
        }
        FaultPlace& place = places_[key];
        if (place.count == 0 || battle.result.hash < place.hash)
            place = {place.count, fault, battle.result.hash, battle.scheduled.lineup};
        ++place.count;
    }
    forfeited_battles += sat_out ? 1 : 0;
    forfeited_rounds += static_cast<uint64_t>(std::ranges::count(result.rounds, 0, &RoundScore::place));
}

std::vector<FaultPlace> FaultPlaces::places() const {
    std::vector<FaultPlace> all;
    all.reserve(places_.size());
    for (const auto& [key, place] : places_) all.push_back(place);
    std::ranges::sort(all, {}, [](const FaultPlace& place) {
        return std::tuple(UINT64_MAX - place.count, place.example.detail);
    });
    return all;
}

}  // namespace tankyard::arena
